# Runs a release's image, so that nothing is built here:
#   printf '%s\n' COMPOSE_FILE=compose.yaml:compose.image.yaml IMAGE=NAME:VERSION >> .env && docker compose up -d
services:
  kickabout:
    image: ${IMAGE:?set it to the image that the release names}
    build: !reset null
    pull_policy: missing
