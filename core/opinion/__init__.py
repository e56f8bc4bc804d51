"""The second opinion: a pretrained face embedding that still knows the owner in new light."""
