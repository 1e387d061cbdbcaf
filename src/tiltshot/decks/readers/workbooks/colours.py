"""Decides which colours make a cell stand out."""


def is_colour(rgb: str) -> bool:
    """Whether a colour such as "#00B050" or "FF00B050" is more than black, white or nearly one of those."""
    try:
        red, green, blue = bytes.fromhex(rgb[-6:])
    except ValueError:
        return False
    return max(red, green, blue) > 0x44 and min(red, green, blue) < 0xF0
