"""A real Nostr relay on loopback. Run: python -m e2e.relays PORT"""

import asyncio
import sys

import nostr_sdk as sdk


async def _serve(port):
    # Tests play far faster than people do.
    limit = sdk.RateLimit(max_reqs=500, notes_per_minute=6000)
    relay = sdk.LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit).build()
    await relay.run()
    print(await relay.url(), flush=True)
    await asyncio.to_thread(sys.stdin.read)  # so that it cannot outlive the tests


if __name__ == "__main__":
    asyncio.run(_serve(int(sys.argv[1])))
