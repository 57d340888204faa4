"""What a 48-megapixel photo adds to the server's own memory. Exits with 1 past the target."""

import os
import sys
import tempfile
import time
from pathlib import Path

from larder import Larder
from pictures import png, vips
from usage import megabytes

MOST_MEGABYTES = 60


def photo() -> bytes:
    """8,000 by 6,000 pixels of grain, which packs about as badly as a phone's best setting."""
    grain = png([[tuple(os.urandom(3)) for _ in range(1000)] for _ in range(750)])
    return vips("resize", grain, "jpg[Q=95]", "8")


def main() -> int:
    picture = photo()
    with tempfile.TemporaryDirectory() as folder:
        server = Larder(Path(folder))
        server.start()
        try:
            api = server.api(server.token())
            api.first_store()
            before, start = megabytes(server, "VmRSS"), time.monotonic()
            name = api.call("POST", "/api/v1/photos", picture)["id"]
            seconds = time.monotonic() - start
            large = api.request("GET", f"/api/v1/photos/{name}?size=large").body
            added = megabytes(server, "VmHWM") - before
        finally:
            server.stop()
    print(f"a JPEG of {len(picture) / 1e6:.1f} MB became {len(large) / 1e6:.1f} in {seconds:.1f} s")
    print(f"the server's peak was {added:.1f} MB above {before:.1f} (target: {MOST_MEGABYTES})")
    return int(added >= MOST_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
