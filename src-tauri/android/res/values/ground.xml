<resources>
    <color name="ground">#faf1e4</color>
</resources>
