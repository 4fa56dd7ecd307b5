"""A page's HTML, as something that runs no script reads it."""

from html.parser import HTMLParser


class Document(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.texts, self.styles = [], [], []
        self.feed(source)
        self.close()
        self.meta = {tag.get("property", tag.get("name")): tag.get("content") for tag in self.all("meta")}

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        (self.styles if self.cdata_elem == "style" else self.texts).append(data)

    def all(self, name):
        """The attributes of each such element."""
        return [attributes for tag, attributes in self.tags if tag == name]
