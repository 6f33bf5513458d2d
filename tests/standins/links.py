"""The hosts behind short links and posts, reached as `/host/path` through `LINKS_RELAY_URL`."""

from html import escape

from aiohttp import web

from tests.standins.server import StandIn


class Links(StandIn):
    def __init__(self):
        super().__init__()
        self.redirects = {}
        self.captions = {}

    @property
    def settings(self):
        return {"follow_links": True, "links_relay_url": self.url}

    def routes(self):
        return [web.get("/{address:.+}", self._get)]

    async def _get(self, request):
        url = f"https://{request.match_info['address']}"
        await self.arrive("get", url)
        if url in self.redirects:
            return web.Response(status=302, headers={"Location": self.redirects[url]})
        if url == "https://www.tiktok.com/oembed":
            caption = self.captions.get(request.query["url"])
            return web.json_response({"title": caption}) if caption else web.Response(status=400)
        if url.startswith("https://www.instagram.com/"):
            caption = self.captions.get(url)
            about = f'9 likes - sam on May 1, 2026: "{caption}".' if caption else "Log in"
            page = f'<head><meta property="og:description" content="{escape(about)}" /></head>'
            return web.Response(text=page, content_type="text/html")
        return web.Response(status=404)
