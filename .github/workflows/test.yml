name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          # `npm run semver` compares the crate with an earlier commit.
          fetch-depth: 0
      - uses: ./.github/actions/tools
      - run: npm test
      - run: npm run semver
      # The runner comes with Firefox and geckodriver.
      - run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends webkit2gtk-driver xvfb
      - run: npm run test:browsers -- --no-build
