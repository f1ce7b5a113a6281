"""The reader's tokenizer."""

import json

from tokenizers import Tokenizer, models, pre_tokenizers

from agent.models.reader_input import base_file


def tokenizer_json() -> str:
    """The base's lower-case pieces under their own ids, matched longest first.

    The base's own tokenizer splits nearly all words alike, but takes several times the memory.
    """
    pieces = json.loads(base_file("tokenizer.json").read_bytes())["model"]["vocab"]
    kept = {
        piece: row
        for row, (piece, _) in enumerate(pieces)
        if piece == "[UNK]" or (piece == piece.lower() and piece.lstrip("▁").isascii())
    }
    tokenizer = Tokenizer(models.WordPiece(kept, unk_token="[UNK]", continuing_subword_prefix=""))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    return tokenizer.to_str()
