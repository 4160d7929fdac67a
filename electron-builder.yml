appId: app.witsend.desktop
artifactName: wits-end-${version}-${os}-${arch}.${ext}
directories:
  buildResources: resources
files:
  - out
  - resources/icon.png
  - '*{LICENSE,OGL}*'
  - '!out/main/cli.cjs'
  # Everything is bundled into out/.
  - '!node_modules'
npmRebuild: false
publish: null
toolsets:
  # The default one needs libfuse2, which Ubuntu no longer installs, and launches with --no-sandbox.
  appimage: 1.0.3

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # The app keeps no cookies, and encrypting them would have macOS ask for the keychain.
  enableCookieEncryption: false

win:
  target: nsis
mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.role-playing-games
  # Signed ad hoc, which the hardened runtime would refuse to load.
  identity: '-'
  hardenedRuntime: false
linux:
  target: AppImage
  category: Game
  syncDesktopName: true
