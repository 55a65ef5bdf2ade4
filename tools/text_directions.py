"""Rebuild `text_directions.npz`: for each trait, the direction in SigLIP's embedding from words for
little of it to words for much.

    pip install torch transformers sentencepiece
    python -m tools.text_directions
"""

from pathlib import Path
from typing import Any

import numpy as np

from faceattr.backbones import BACKBONES

FILE = Path(__file__).with_suffix(".npz")
NETWORKS = ("siglip2-b", "siglip-so400m")
TOKENS = 64  # SigLIP learnt from texts that were padded to this.
SENTENCES = ("a photo of a {} person.", "the face of a {} person.", "a person who looks {}.")
OPPOSITES = {  # The traits that both real sets rate, and intelligence.
    "trustworthiness": ("trustworthy honest kind", "untrustworthy dishonest mean"),
    "dominance": ("dominant assertive tough", "submissive timid meek"),
    "intelligence": ("intelligent smart clever", "unintelligent stupid dumb"),
    "attractiveness": ("attractive beautiful good-looking", "unattractive ugly plain"),
}
UNRATED = {  # For the priors, and so in the base network only.
    "aggressiveness": ("aggressive hostile", "gentle peaceful"),
    "agreeableness": ("agreeable cooperative", "disagreeable quarrelsome"),
    "anger": ("angry furious", "calm content"),
    "approachability": ("approachable welcoming", "unapproachable forbidding"),
    "babyfaced": ("baby-faced childlike", "mature-faced grown-up"),
    "caring": ("caring compassionate", "uncaring callous"),
    "charisma": ("charismatic charming", "dull uninspiring"),
    "competence": ("competent capable", "incompetent inept"),
    "confidence": ("confident self-assured", "insecure shy"),
    "conscientiousness": ("conscientious organised", "careless sloppy"),
    "distinctiveness": ("distinctive unusual", "ordinary average"),
    "extraversion": ("extraverted talkative", "introverted reserved"),
    "fear": ("afraid scared", "fearless relaxed"),
    "friendliness": ("friendly amiable", "unfriendly cold"),
    "health": ("healthy fit", "unhealthy sick"),
    "honesty": ("honest sincere", "dishonest deceitful"),
    "kindness": ("kind good-natured", "unkind cruel"),
    "leadership": ("commanding authoritative", "obedient unassuming"),
    "likeability": ("likeable pleasant", "unlikeable unpleasant"),
    "masculinity": ("masculine manly", "feminine womanly"),
    "maturity": ("mature grown-up", "immature childish"),
    "neuroticism": ("anxious nervous", "calm stable"),
    "responsible": ("responsible reliable", "irresponsible unreliable"),
    "sadness": ("sad unhappy", "cheerful happy"),
    "sociability": ("sociable outgoing", "unsociable withdrawn"),
    "strength": ("strong muscular", "weak frail"),
    "threat": ("threatening dangerous", "harmless safe"),
}


def text_direction(backbone: str, trait: str) -> np.ndarray:
    with np.load(FILE) as directions:
        return directions[f"{backbone} {trait}"]


def _embedding(model: Any, tokenizer: Any, words: str) -> np.ndarray:
    texts = [sentence.format(word) for word in words.split() for sentence in SENTENCES]
    tokens = tokenizer(texts, padding="max_length", max_length=TOKENS, return_tensors="pt")
    vectors = model(tokens.input_ids).pooler_output.detach().float().numpy()
    return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).mean(axis=0)


def main() -> None:
    from transformers import AutoTokenizer, SiglipTextModel

    directions: dict[str, Any] = {}
    for name in NETWORKS:
        source = BACKBONES[name].weights.whole
        tokenizer = AutoTokenizer.from_pretrained(source.repository, revision=source.revision)
        model = SiglipTextModel.from_pretrained(
            source.repository, revision=source.revision, dtype="bfloat16"
        ).requires_grad_(False)
        traits = OPPOSITES | UNRATED if name == NETWORKS[0] else OPPOSITES
        for trait, opposites in traits.items():
            much, little = (_embedding(model, tokenizer, words) for words in opposites)
            directions[f"{name} {trait}"] = much - little
    np.savez(FILE, **directions)


if __name__ == "__main__":
    main()
