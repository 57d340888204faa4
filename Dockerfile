# This image has not been built or run: see docs/install.md. It installs the .deb that `make package` makes.
FROM swift:6.3-bookworm AS build
RUN apt-get update && apt-get install -y --no-install-recommends make
WORKDIR /larder
COPY . .
RUN make package

FROM debian:bookworm-slim
# A fixed number, so that a volume still belongs to this user in the next image.
RUN groupadd --gid 8484 larder && useradd --uid 8484 --gid larder --home-dir /var/lib/larder larder
RUN --mount=from=build,source=/larder/dist,target=/dist \
    apt-get update && \
    apt-get install -y --no-install-recommends /dist/larder_*.deb libvips-tools zbar-tools && \
    rm -r /var/lib/apt/lists/*
USER larder
VOLUME /var/lib/larder
EXPOSE 8484
ENTRYPOINT ["larder"]
CMD ["serve", "--listen", "0.0.0.0:8484"]
