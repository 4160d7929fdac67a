name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    name: Test on the oldest supported Node, and on Electron's
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: echo "SECOND_NODE=$(command -v node)" >> "$GITHUB_ENV"
      - uses: actions/setup-node@v5
        with:
          node-version: '20.19'
      - run: .ci/run
      - run: npm run test:install

  desktop:
    name: Electron on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      # This fails the job where the test below would only be skipped.
      - run: npx install-electron
      - name: Set up Electron's sandbox, as the app tells Ubuntu's users to
        if: runner.os == 'Linux'
        working-directory: node_modules/electron/dist
        run: sudo chown root chrome-sandbox && sudo chmod 4755 chrome-sandbox
      # The test runs the build unpackaged, since Playwright needs the inspect flag that a fuse removes.
      - name: Test the Electron app
        run: ${{ runner.os == 'Linux' && 'xvfb-run --auto-servernum' || '' }} npm run test:electron
      - run: npm run package
        env:
          # Flipping the fuses breaks the signature, and macOS will not run the app until it is signed again.
          # Signing is ad hoc, so a pull request is given no secret.
          CSC_FOR_PULL_REQUEST: true
      - uses: actions/upload-artifact@v4
        with:
          name: wits-end-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.AppImage
