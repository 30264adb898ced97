<resources>
    <color name="ground">#d9ebe3</color>
</resources>
