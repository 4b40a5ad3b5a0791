"""docs/dice.md in Python, sharing nothing with the engine. Run it to print that page's test vectors."""

import hashlib
import hmac

MASK = 2**32 - 1
NO_ENTROPY = bytes(32)


def sha256(data):
    return hashlib.sha256(data).digest()


def chain(seed, number):
    links = [hmac.digest(seed.encode(), f"aerobrake chain {number}".encode(), "sha256")]
    for _ in range(256):
        links.append(sha256(links[-1]))
    return links


def key(seed, number):
    return chain(seed, number // 256)[255 - number % 256]


def stir(entropy, text):
    return sha256(entropy + text.encode())


def roll(key, entropy, ship, rule, draw, count, sides):
    digest = sha256(key + entropy + f"{ship}\n{rule}\n{draw}".encode())
    x, y, z, w = (int.from_bytes(digest[at : at + 4], "big") for at in (0, 4, 8, 12))
    faces = []
    while len(faces) < count:
        t = x ^ (x << 11 & MASK)
        x, y, z, w = y, z, w, w ^ w >> 19 ^ t ^ t >> 8
        if w < 2**32 - 2**32 % sides:
            faces.append(w % sides + 1)
    return faces


if __name__ == "__main__":
    seed = "aerobrake"
    print("| Value | Bytes |\n|---|---|")
    for number in (0, 1):
        print(f"| Commitment of chain {number} | `{chain(seed, number)[256].hex()}` |")
    for number in (0, 1, 255, 256):
        print(f"| Key {number} | `{key(seed, number).hex()}` |")
    print(f"| Entropy after adding `żółw` | `{stir(NO_ENTROPY, 'żółw').hex()}` |")

    print("\n| Key | Entropy added | Ship | Rule | Draw | Dice | Faces |\n|---|---|---|---|---|---|---|")
    for number, text, ship, rule, draw, count, sides in [
        (0, "", "kestrel", "helm-order", 0, 1, 20),
        (0, "", "kestrel", "helm-order", 1, 1, 20),
        (0, "", "", "planet-size", 0, 1, 8),
        (1, "", "kestrel", "lightning-strike", 0, 1, 100),
        (1, "", "kestrel", "weapon-damage", 12, 8, 6),
        (1, "żółw", "kestrel", "weapon-damage", 12, 8, 6),
        (256, "", "Łódź", "gunnery", 0, 4, 20),
        (0, "", "kestrel", "rejection", 0, 5, 1500000000),
    ]:
        entropy = stir(NO_ENTROPY, text) if text else NO_ENTROPY
        faces = ", ".join(map(str, roll(key(seed, number), entropy, ship, rule, draw, count, sides)))
        print(f"| {number} | {text} | {ship} | {rule} | {draw} | {count}d{sides} | {faces} |")
