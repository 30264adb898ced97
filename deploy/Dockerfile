# Ludo's server and its web app. docs/server.md says how to run it.
#   docker build -f deploy/Dockerfile -t ludo .
# With `--build-context server=FOLDER` it takes the ludo-server in that folder, and compiles nothing.
FROM rust:1.94-trixie AS build
RUN apt-get update && apt-get install -y --no-install-recommends binaryen brotli
WORKDIR /ludo
COPY . .
RUN scripts/web && cargo build --locked --release --package ludo-server && strip target/release/ludo-server

FROM scratch AS server
COPY --from=build /ludo/target/release/ludo-server /

# The server has its own root certificates and time zones, so it needs only the C libraries.
FROM debian:trixie-slim AS files
COPY --from=server --chmod=755 /ludo-server /image/usr/local/bin/
RUN cp --dereference --parents $(ldd /image/usr/local/bin/ludo-server | grep -o '/[^ ]*') \
      /usr/share/doc/libc6/copyright /usr/share/doc/libgcc-s1/copyright /usr/share/common-licenses/*GPL* /image \
 && install -d -m 1777 /image/tmp \
 && install -d -m 700 -o 999 -g 999 /image/data

FROM scratch
COPY --from=files /image /
USER 999:999
ENV PATH=/usr/local/bin LUDO_LISTEN=0.0.0.0:7420 XDG_DATA_HOME=/data
VOLUME /data
EXPOSE 7420
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m CMD ["ludo-server", "health"]
ENTRYPOINT ["ludo-server"]
