# From the top of a checkout, or of a release archive:
#   docker build -f deploy/Dockerfile --build-arg KICKABOUT_COMMIT=COMMIT -t kickabout .
FROM node:22.20.0-trixie-slim AS node

FROM rust:1.95.0-slim-trixie AS build
COPY --from=node /usr/local/bin/ /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/ /usr/local/lib/node_modules/
WORKDIR /src
COPY . .
ARG KICKABOUT_COMMIT=unknown
# An archive has the binary and no sources. Cargo judges a cached build by file times, which
# COPY keeps, so without `touch` an older file could be taken for one that is already built.
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/target,sharing=locked \
    if [ -f Cargo.toml ]; then \
        find . -type f -exec touch {} + \
        && cargo build --release --locked --target-dir /target \
        && install -s /target/release/kickabout /kickabout; \
    else \
        install kickabout /kickabout; \
    fi

# Its glibc, 2.41, must be no older than the one that an archive's binary was built with.
FROM debian:13.1-slim
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /kickabout /usr/local/bin/kickabout
# A binary for another processor or a newer glibc fails here, while the old container still runs.
RUN kickabout --version \
    && useradd --uid 10001 --user-group --home-dir /var/lib/kickabout --shell /usr/sbin/nologin kickabout \
    && install -d -o 10001 -g 10001 -m 700 /var/lib/kickabout
USER 10001:10001
ENV KICKABOUT_DATA_DIR=/var/lib/kickabout
WORKDIR /var/lib/kickabout
VOLUME /var/lib/kickabout
EXPOSE 9001/tcp 10000/udp
ENTRYPOINT ["kickabout"]
CMD ["serve"]
