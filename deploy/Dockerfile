# This file has never been built or run.
#   docker build -f deploy/Dockerfile -t ludo .
#   docker run -p 127.0.0.1:7420:7420 -v ludo:/data -e LUDO_PUBLIC_URL=https://ludo.example.org \
#     -e LUDO_TRUSTED_PROXY=172.17.0.1 ludo
# A proxy on the host comes from the gateway of Docker's network. Unless that is trusted, every
# player shares one address's limits.
FROM rust:1.94-bookworm AS build
RUN apt-get update && apt-get install -y --no-install-recommends brotli
WORKDIR /ludo
COPY . .
RUN scripts/web && cargo build --locked --release --package ludo-server

FROM debian:bookworm-slim
RUN useradd --system ludo && install -d -o ludo -m 700 /data
COPY --from=build /ludo/target/release/ludo-server /usr/local/bin/
USER ludo
ENV LUDO_LISTEN=0.0.0.0:7420 XDG_DATA_HOME=/data
VOLUME /data
EXPOSE 7420
ENTRYPOINT ["ludo-server"]
