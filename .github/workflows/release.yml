name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
env:
  LUDO_SERVER: ${{ vars.LUDO_SERVER }}
jobs:
  version:
    runs-on: ubuntu-24.04
    outputs:
      has-android-key: ${{ steps.key.outputs.has-android-key }}
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the version in Cargo.toml
        run: |
          . scripts/toolchain.sh
          [ "$GITHUB_REF_NAME" = "v$VERSION" ] || die "The tag is $GITHUB_REF_NAME, and Cargo.toml says $VERSION."
      - id: key
        env:
          HAS_KEY: ${{ secrets.ANDROID_KEYSTORE_BASE64 != '' }}
        run: |
          echo "has-android-key=$HAS_KEY" >>"$GITHUB_OUTPUT"
          [ "$HAS_KEY" = true ] || echo "::warning::There is no ANDROID_KEYSTORE_BASE64, so this release has no Android app."

  web:
    needs: version
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/tools
      - run: scripts/web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ui/dist
      - uses: actions/upload-artifact@v4
        with:
          name: bundle
          path: ui/dist
      - uses: actions/upload-artifact@v4
        with:
          name: app-licences
          path: ui/dist/licences.txt

  pages:
    needs: web
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  android:
    needs: version
    if: needs.version.outputs.has-android-key == 'true'
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/tools
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
      - name: Build and sign
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          ANDROID_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          export ANDROID_KEYSTORE=$RUNNER_TEMP/ludo.jks
          base64 -d <<<"$KEYSTORE" >"$ANDROID_KEYSTORE"
          NDK_HOME=$ANDROID_NDK_LATEST_HOME scripts/android --release
      - uses: actions/upload-artifact@v4
        with:
          name: app-android
          path: |
            target/android/*.apk
            target/android/*.aab

  ios:
    needs: version
    # App Store Connect takes only what was built with the iOS 26 SDK or later.
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/tools
      - run: brew install xcodegen libimobiledevice
      - name: Build, and sign if there is a team
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ vars.APPLE_DEVELOPMENT_TEAM }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
        run: |
          # Tauri takes an empty variable for a certificate.
          if [ -z "$IOS_CERTIFICATE" ]; then
            unset APPLE_DEVELOPMENT_TEAM IOS_CERTIFICATE IOS_CERTIFICATE_PASSWORD IOS_MOBILE_PROVISION
          elif [ -z "$APPLE_DEVELOPMENT_TEAM" ]; then
            echo "There is a certificate, but no variable APPLE_DEVELOPMENT_TEAM to sign with." >&2
            exit 1
          fi
          scripts/ios --release
      - uses: actions/upload-artifact@v4
        with:
          name: app-ios
          path: target/ios/ludo.ipa

  desktop:
    needs: version
    strategy:
      matrix:
        include:
          # The container has an old glibc, so that the package runs on older systems too.
          - { system: ubuntu-24.04, container: "ubuntu:22.04" }
          - { system: macos-15, container: "" }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    steps:
      - if: runner.os == 'Linux'
        run: apt-get update && apt-get install -y --no-install-recommends build-essential bzip2 ca-certificates curl git pkg-config zstd
      - uses: actions/checkout@v4
      - uses: ./.github/actions/tools
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: app-${{ matrix.system }}
          path: target/packages

  server:
    needs: version
    strategy:
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.system }}
    container: ubuntu:22.04
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends build-essential bzip2 ca-certificates curl git pkg-config zstd
      - uses: actions/checkout@v4
      - uses: ./.github/actions/tools
      - run: scripts/build && strip -o "ludo-server-linux-$(uname -m)" target/release/ludo-server
      - uses: actions/upload-artifact@v4
        with:
          name: app-server-${{ matrix.system }}
          path: ludo-server-linux-*

  container:
    needs: server
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: app-server-*
          merge-multiple: true
      - uses: docker/setup-qemu-action@v3
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Build an image around each server, see that it starts, and publish both under one name
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,} version=${GITHUB_REF_NAME#v}
          for pair in x86_64:amd64 aarch64:arm64; do
            processor=${pair#*:}
            install -D "ludo-server-linux-${pair%:*}" "$RUNNER_TEMP/$processor/ludo-server"
            docker build --platform "linux/$processor" --build-context "server=$RUNNER_TEMP/$processor" \
              --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" \
              -f deploy/Dockerfile -t "$image:$version-$processor" .
            docker run --rm --platform "linux/$processor" "$image:$version-$processor" --version
            docker push "$image:$version-$processor"
          done
          docker buildx imagetools create -t "$image:$version" -t "$image:latest" "$image:$version"-{amd64,arm64}

  windows:
    needs: web
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: bundle
          path: ui/dist
      - run: rustup update stable && npm ci && npm run tauri -- build --ci --bundles nsis
        shell: bash
        working-directory: src-tauri
      - uses: actions/upload-artifact@v4
        with:
          name: app-windows
          path: target/release/bundle/nsis/*.exe

  publish:
    needs: [android, ios, desktop, container, windows]
    # The Android job is skipped where there is no key.
    if: ${{ !cancelled() && !contains(needs.*.result, 'failure') && needs.windows.result == 'success' && needs.container.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: app-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
