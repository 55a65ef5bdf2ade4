"""Tables of ratings, as people save them."""
