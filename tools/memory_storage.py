"""Storage without a browser, for the tests and the storage benchmark."""


class MemoryStorage(dict[str, str]):
    """With `full` set, it refuses to write."""

    full = False

    def set(self, key: str, text: str) -> None:
        if self.full:
            raise OSError("full")
        self[key] = text

    def remove(self, key: str) -> None:
        self.pop(key, None)


class MemoryTabStorage:
    text = ""

    def read(self) -> str:
        return self.text

    def write(self, text: str) -> None:
        self.text = text
