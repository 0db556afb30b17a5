"""The DOM, the address, storage, sound and sharing: the only code that imports `js`."""
