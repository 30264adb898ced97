# XcodeGen's spec for the app: the one that Tauri generates, and what it lacks.
include: [project.yml]
targets:
  ludo_iOS:
    sources:
      - path: PrivacyInfo.xcprivacy
        buildPhase: resources
    settings:
      base:
        # The deep-link plugin's build.rs writes the entitlements again from inside Xcode's build,
        # which Xcode refuses without this. It writes what scripts/ios has already put there.
        CODE_SIGN_ALLOW_ENTITLEMENTS_MODIFICATION: "YES"
