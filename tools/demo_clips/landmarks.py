"""Which of the London Set's 189 points is which. Lines run from the image's left to its right."""

PUPILS = [0, 1]
UPPER_LIDS = ([18, 19, 20, 21, 22], [23, 24, 25, 26, 27])
LOWER_LIDS = ([18, 28, 29, 30, 22], [23, 31, 32, 33, 27])
NOSE_BASE = 55
MOUTH_CORNERS = [87, 93]
LIP_LINE = [87, 94, 95, 96, 97, 98, 93]
JAW = [109, 110, 111, 125, 126, 127, 128, 129, 130, 131, 132, 133, 114, 113, 112]
CHIN = 129
EARS = ([109, 115, 116, 117, 118, 119, 111], [112, 120, 121, 122, 123, 124, 114])
EAR_TOPS = [115, 120]
HAIRLINE = list(range(134, 145))
NECK_SIDES = [145, 157]
# These circle the head at a distance and mark nothing in the photograph.
HALO = list(range(146, 157))
