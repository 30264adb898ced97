<?xml version="1.0" encoding="utf-8"?>
<!-- Gradle merges this into the generated manifest, as that of the release build type. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <uses-permission android:name="android.permission.ACCESS_LOCAL_NETWORK" />

    <!-- From Android 11, an app finds the system's voice only if it names it. -->
    <queries>
        <intent>
            <action android:name="android.intent.action.TTS_SERVICE" />
        </intent>
    </queries>

    <application android:appCategory="game">
        <activity
            android:name=".MainActivity"
            android:windowSoftInputMode="adjustResize" />
    </application>
</manifest>
