<resources>
    <color name="ground">#202634</color>
</resources>
