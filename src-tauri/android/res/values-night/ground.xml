<resources>
    <color name="ground">#123236</color>
</resources>
