<?xml version="1.0"?>
<opencv_storage>
<cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType>
<featureType>HAAR</featureType>
<height>20</height>
<width>20</width>
<featureParams>
<maxCatCount>0</maxCatCount>
</featureParams>
<stages>
<_>
<maxWeakCount>6</maxWeakCount>
<stageThreshold>-1.583066e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 0 -3.408729e-01</internalNodes>
<leafValues>8.363403e-01 -7.446604e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 1 2.026199e-01</internalNodes>
<leafValues>-6.370876e-01 4.795696e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 2 3.927849e-03</internalNodes>
<leafValues>-4.233401e-01 5.453733e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 3 -1.620631e-01</internalNodes>
<leafValues>5.419067e-01 -2.982585e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 4 1.688306e-04</internalNodes>
<leafValues>3.359040e-01 -5.416350e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 5 -3.494954e-04</internalNodes>
<leafValues>-6.320860e-01 1.844770e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>10</maxWeakCount>
<stageThreshold>-1.522756e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 6 -4.402561e-01</internalNodes>
<leafValues>7.203385e-01 -7.416801e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 7 -1.776892e-02</internalNodes>
<leafValues>4.766557e-01 -5.534729e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 8 -1.030839e-02</internalNodes>
<leafValues>4.700654e-01 -5.027176e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 9 1.256072e-02</internalNodes>
<leafValues>-4.884463e-01 3.589557e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 10 0.000000e+00</internalNodes>
<leafValues>-5.558430e-01 2.184096e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 11 0.000000e+00</internalNodes>
<leafValues>-5.795729e-01 1.942221e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 12 1.976553e-02</internalNodes>
<leafValues>1.464736e-01 -6.132739e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 13 -6.046948e-02</internalNodes>
<leafValues>3.711149e-01 -2.418331e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 14 4.933015e-03</internalNodes>
<leafValues>2.246061e-01 -5.152683e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 15 7.106021e-03</internalNodes>
<leafValues>1.481797e-01 -5.056822e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>16</maxWeakCount>
<stageThreshold>-1.439871e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 16 -3.539609e-01</internalNodes>
<leafValues>7.064399e-01 -5.857717e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 17 -1.360764e-02</internalNodes>
<leafValues>3.328303e-01 -6.644672e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 18 -4.063744e-02</internalNodes>
<leafValues>2.797425e-01 -6.632445e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 19 -7.179075e-02</internalNodes>
<leafValues>2.904678e-01 -5.212271e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 20 1.896636e-03</internalNodes>
<leafValues>-4.200205e-01 3.344522e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 21 -1.815824e-02</internalNodes>
<leafValues>4.880156e-01 -2.948486e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 22 -1.255957e-02</internalNodes>
<leafValues>4.625020e-01 -1.963858e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 23 1.667922e-02</internalNodes>
<leafValues>1.278019e-01 -6.570493e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 24 -5.254136e-01</internalNodes>
<leafValues>7.128472e-01 -1.247204e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 25 1.562228e-04</internalNodes>
<leafValues>1.952394e-01 -3.694837e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 26 -1.052530e-02</internalNodes>
<leafValues>2.330377e-01 -3.007607e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 27 1.755773e-02</internalNodes>
<leafValues>1.214051e-01 -5.223308e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 28 2.320514e-03</internalNodes>
<leafValues>1.244832e-01 -5.217298e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 29 1.340106e-03</internalNodes>
<leafValues>1.440827e-01 -4.025889e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 30 4.131298e-01</internalNodes>
<leafValues>-9.206547e-02 7.699153e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 31 -2.522969e-03</internalNodes>
<leafValues>2.603961e-01 -2.378632e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>24</maxWeakCount>
<stageThreshold>-1.319412e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 32 -3.225548e-01</internalNodes>
<leafValues>5.433739e-01 -5.488339e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 33 -1.607570e-02</internalNodes>
<leafValues>3.442387e-01 -5.058256e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 34 1.062631e-01</internalNodes>
<leafValues>-4.683069e-01 3.332615e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 35 -1.068914e-02</internalNodes>
<leafValues>3.005333e-01 -4.782169e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 36 -4.698082e-02</internalNodes>
<leafValues>2.230887e-01 -6.133348e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 37 7.378832e-03</internalNodes>
<leafValues>-2.248900e-01 3.769957e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 38 1.175393e-02</internalNodes>
<leafValues>1.355765e-01 -4.973494e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 39 3.328279e-03</internalNodes>
<leafValues>-3.165632e-01 2.345646e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 40 -7.326713e-02</internalNodes>
<leafValues>2.026647e-01 -3.005702e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 41 -2.365550e-02</internalNodes>
<leafValues>2.520462e-01 -2.673303e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 42 -7.283717e-02</internalNodes>
<leafValues>-8.397290e-01 6.942080e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 43 5.028197e-02</internalNodes>
<leafValues>9.031825e-02 -4.985572e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 44 2.183250e-02</internalNodes>
<leafValues>9.548396e-02 -4.633939e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 45 1.694509e-02</internalNodes>
<leafValues>1.290563e-01 -3.522255e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 46 -7.282915e-01</internalNodes>
<leafValues>6.142238e-01 -8.217609e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 47 -3.097666e-02</internalNodes>
<leafValues>2.413342e-01 -2.184619e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 48 -9.048398e-02</internalNodes>
<leafValues>4.873973e-01 -1.159005e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 49 9.648846e-04</internalNodes>
<leafValues>1.135682e-01 -4.470003e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 50 4.416507e-02</internalNodes>
<leafValues>-9.085011e-02 4.748792e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 51 -8.520479e-03</internalNodes>
<leafValues>2.291719e-01 -2.486099e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 52 -2.750108e-01</internalNodes>
<leafValues>-7.455011e-01 5.187410e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 53 -3.056295e-03</internalNodes>
<leafValues>-4.581109e-01 7.561498e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 54 -5.529972e-03</internalNodes>
<leafValues>-6.458277e-01 5.042454e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 55 1.734443e-01</internalNodes>
<leafValues>7.886079e-02 -4.633627e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>32</maxWeakCount>
<stageThreshold>-1.412054e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 56 6.967735e-02</internalNodes>
<leafValues>-3.772739e-01 5.765916e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 57 -7.734286e-02</internalNodes>
<leafValues>4.255190e-01 -3.871104e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 58 -3.349619e-02</internalNodes>
<leafValues>3.391239e-01 -3.360853e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 59 -1.412437e-02</internalNodes>
<leafValues>2.628977e-01 -4.503776e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 60 -9.933775e-03</internalNodes>
<leafValues>2.665991e-01 -3.741891e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 61 2.774233e-03</internalNodes>
<leafValues>1.791849e-01 -4.506949e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 62 6.506889e-05</internalNodes>
<leafValues>1.411118e-01 -5.361019e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 63 -9.182537e-04</internalNodes>
<leafValues>1.760843e-01 -4.010016e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 64 -5.344515e-01</internalNodes>
<leafValues>3.107335e-01 -2.095598e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 65 -3.038357e-03</internalNodes>
<leafValues>-5.618499e-01 8.910825e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 66 1.518649e-02</internalNodes>
<leafValues>8.306900e-02 -4.896744e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 67 6.765653e-04</internalNodes>
<leafValues>1.304418e-01 -3.775158e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 68 -8.940704e-03</internalNodes>
<leafValues>1.586857e-01 -3.127928e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 69 4.925381e-03</internalNodes>
<leafValues>-2.155183e-01 2.102245e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 70 -1.250673e-03</internalNodes>
<leafValues>2.611691e-01 -1.573332e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 71 1.042539e-01</internalNodes>
<leafValues>1.005323e-01 -4.288877e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 72 8.176493e-03</internalNodes>
<leafValues>-1.643923e-01 2.519912e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 73 2.647392e-02</internalNodes>
<leafValues>8.229736e-02 -4.840749e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 74 -9.607452e-02</internalNodes>
<leafValues>-6.870386e-01 4.997208e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 75 4.381046e-02</internalNodes>
<leafValues>9.797568e-02 -3.921047e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 76 -3.689627e-02</internalNodes>
<leafValues>1.803617e-01 -2.010314e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 77 5.662394e-02</internalNodes>
<leafValues>9.858933e-02 -3.973927e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 78 -1.268279e-02</internalNodes>
<leafValues>-7.863579e-01 4.081799e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 79 7.429743e-03</internalNodes>
<leafValues>5.239932e-02 -5.930789e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 80 1.977842e-02</internalNodes>
<leafValues>9.097601e-02 -3.571188e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 81 -1.812328e-01</internalNodes>
<leafValues>5.018049e-01 -7.231934e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 82 -2.406319e-02</internalNodes>
<leafValues>2.746181e-01 -1.508455e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 83 5.002833e-02</internalNodes>
<leafValues>-1.244101e-01 2.848940e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 84 -1.171908e-01</internalNodes>
<leafValues>4.032725e-01 -8.179284e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 85 -1.200439e-03</internalNodes>
<leafValues>-1.551835e-01 2.258360e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 86 2.309755e-02</internalNodes>
<leafValues>7.811449e-02 -3.867766e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 87 -7.627170e-02</internalNodes>
<leafValues>1.282970e-01 -2.139485e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>44</maxWeakCount>
<stageThreshold>-1.298609e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 88 -3.053406e-01</internalNodes>
<leafValues>3.700322e-01 -4.680701e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 89 -3.968380e-02</internalNodes>
<leafValues>3.685630e-01 -4.295149e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 90 8.608867e-03</internalNodes>
<leafValues>-3.373711e-01 2.939997e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 91 2.393203e-01</internalNodes>
<leafValues>-3.032166e-01 3.538913e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 92 -1.858181e-02</internalNodes>
<leafValues>1.664416e-01 -4.467070e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 93 -5.876983e-03</internalNodes>
<leafValues>2.071075e-01 -2.707449e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 94 -3.424048e-01</internalNodes>
<leafValues>3.707896e-01 -1.446462e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 95 8.319929e-03</internalNodes>
<leafValues>-3.414862e-01 1.945321e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 96 4.542712e-03</internalNodes>
<leafValues>1.056825e-01 -4.735860e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 97 -1.237819e-01</internalNodes>
<leafValues>-5.859688e-01 7.560168e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 98 -4.309494e-02</internalNodes>
<leafValues>-7.253254e-01 5.437895e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 99 -2.710370e-02</internalNodes>
<leafValues>-4.571346e-01 7.078447e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 100 -2.574349e-02</internalNodes>
<leafValues>1.349141e-01 -3.014025e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 101 -3.852060e-02</internalNodes>
<leafValues>-3.573911e-01 1.029894e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 102 2.682756e-03</internalNodes>
<leafValues>2.033086e-01 -1.948717e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 103 -2.481627e-02</internalNodes>
<leafValues>3.244761e-01 -1.579587e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 104 -1.310050e-01</internalNodes>
<leafValues>4.805885e-01 -7.578941e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 105 6.630375e-03</internalNodes>
<leafValues>-1.129253e-01 3.018298e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 106 -2.186201e-02</internalNodes>
<leafValues>1.767960e-01 -2.507622e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 107 -6.133649e-02</internalNodes>
<leafValues>4.692973e-01 -7.617421e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 108 -9.709842e-02</internalNodes>
<leafValues>3.218847e-01 -1.122167e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 109 1.348570e-04</internalNodes>
<leafValues>-2.297843e-01 1.591157e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 110 -4.723923e-02</internalNodes>
<leafValues>-5.926613e-01 5.181746e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 111 -5.166362e-03</internalNodes>
<leafValues>-2.792735e-01 1.347285e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 112 1.841929e-03</internalNodes>
<leafValues>8.962153e-02 -3.528090e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 113 -1.831476e-01</internalNodes>
<leafValues>4.725508e-01 -6.680466e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 114 -4.656613e-08</internalNodes>
<leafValues>1.044651e-01 -3.088056e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 115 8.587526e-03</internalNodes>
<leafValues>-9.805014e-02 3.279596e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 116 -2.067405e-02</internalNodes>
<leafValues>-5.952807e-01 4.969442e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 117 -1.631355e-01</internalNodes>
<leafValues>1.551891e-01 -1.807397e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 118 2.469205e-01</internalNodes>
<leafValues>-5.691292e-02 5.217622e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 119 2.032672e-02</internalNodes>
<leafValues>7.764024e-02 -3.718240e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 120 -7.057005e-03</internalNodes>
<leafValues>1.333560e-01 -2.107243e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 121 -1.444359e-01</internalNodes>
<leafValues>-5.876690e-01 4.560727e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 122 2.967312e-03</internalNodes>
<leafValues>7.550386e-02 -3.493043e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 123 4.957540e-03</internalNodes>
<leafValues>7.135586e-02 -3.125454e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 124 -2.268733e-02</internalNodes>
<leafValues>-7.822523e-01 2.787557e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 125 5.466960e-02</internalNodes>
<leafValues>4.537654e-02 -4.621953e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 126 -5.744351e-02</internalNodes>
<leafValues>-5.823583e-01 4.139454e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 127 1.257285e-08</internalNodes>
<leafValues>1.000446e-01 -2.061725e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 128 1.070757e-02</internalNodes>
<leafValues>6.543534e-02 -3.631829e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 129 9.274997e-03</internalNodes>
<leafValues>4.481198e-02 -4.416337e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 130 1.352961e-02</internalNodes>
<leafValues>-1.081438e-01 2.331944e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 131 -4.106600e-02</internalNodes>
<leafValues>4.793043e-01 -5.058551e-02</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>56</maxWeakCount>
<stageThreshold>-1.312174e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 132 -4.148799e-02</internalNodes>
<leafValues>3.938388e-01 -4.145285e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 133 1.065827e-01</internalNodes>
<leafValues>-2.672566e-01 4.225430e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 134 -1.580878e-02</internalNodes>
<leafValues>2.489313e-01 -4.028397e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 135 -5.648558e-02</internalNodes>
<leafValues>1.650143e-01 -4.493141e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 136 -2.249409e-01</internalNodes>
<leafValues>2.269319e-01 -2.999822e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 137 -1.230694e-02</internalNodes>
<leafValues>1.993725e-01 -3.228964e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 138 1.744380e-02</internalNodes>
<leafValues>1.224628e-01 -4.948303e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 139 -4.123289e-02</internalNodes>
<leafValues>3.631869e-01 -1.528954e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 140 -8.062272e-02</internalNodes>
<leafValues>-4.209084e-01 1.226259e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 141 -1.239776e-02</internalNodes>
<leafValues>2.929707e-01 -1.826588e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 142 7.589699e-04</internalNodes>
<leafValues>-2.412378e-01 1.864970e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 143 -3.006874e-02</internalNodes>
<leafValues>5.199652e-01 -8.192595e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 144 9.850798e-02</internalNodes>
<leafValues>1.149673e-01 -4.612180e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 145 -4.203008e-01</internalNodes>
<leafValues>3.754283e-01 -1.249388e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 146 -1.239315e-02</internalNodes>
<leafValues>-6.829426e-01 6.088673e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 147 3.054759e-03</internalNodes>
<leafValues>1.160408e-01 -3.207837e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 148 7.531699e-05</internalNodes>
<leafValues>-1.925494e-01 1.948124e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 149 -4.928513e-02</internalNodes>
<leafValues>-4.075675e-01 8.976426e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 150 6.808339e-03</internalNodes>
<leafValues>7.547021e-02 -4.360137e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 151 -5.694247e-03</internalNodes>
<leafValues>1.804011e-01 -1.748945e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 152 8.176797e-05</internalNodes>
<leafValues>-2.271044e-01 1.412495e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 153 -3.700315e-02</internalNodes>
<leafValues>1.699491e-01 -1.983311e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 154 -1.255045e-02</internalNodes>
<leafValues>-5.217994e-01 6.724454e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 155 4.267921e-03</internalNodes>
<leafValues>5.648462e-02 -5.232459e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 156 -1.062147e-02</internalNodes>
<leafValues>-5.934871e-01 4.181026e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 157 -1.862645e-09</internalNodes>
<leafValues>1.474057e-01 -1.985636e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 158 -4.666957e-02</internalNodes>
<leafValues>-4.343378e-01 6.159464e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 159 -1.469057e-02</internalNodes>
<leafValues>4.342295e-01 -6.456117e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 160 -1.117825e-02</internalNodes>
<leafValues>-2.291154e-01 1.450968e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 161 -5.135890e-03</internalNodes>
<leafValues>2.518184e-01 -1.198416e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 162 2.863068e-03</internalNodes>
<leafValues>9.143434e-02 -3.616890e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 163 -9.995475e-04</internalNodes>
<leafValues>1.128301e-01 -2.190458e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 164 -4.185103e-02</internalNodes>
<leafValues>2.516391e-01 -9.709693e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 165 -1.130232e-01</internalNodes>
<leafValues>1.705725e-01 -1.494596e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 166 3.395386e-03</internalNodes>
<leafValues>9.473903e-02 -2.741177e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 167 1.178282e-02</internalNodes>
<leafValues>1.120746e-01 -2.492395e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 168 2.282331e-02</internalNodes>
<leafValues>7.325841e-02 -3.602536e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 169 3.390599e-03</internalNodes>
<leafValues>-9.629249e-02 3.271311e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 170 2.992043e-04</internalNodes>
<leafValues>-2.651557e-01 9.609360e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 171 4.341437e-03</internalNodes>
<leafValues>-8.555515e-02 2.908483e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 172 5.181084e-03</internalNodes>
<leafValues>1.190289e-01 -2.157646e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 173 -9.971792e-02</internalNodes>
<leafValues>4.296449e-01 -5.031525e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 174 -2.672938e-01</internalNodes>
<leafValues>6.620600e-01 -2.659181e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 175 -4.949583e-02</internalNodes>
<leafValues>1.323573e-01 -1.525059e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 176 5.850220e-03</internalNodes>
<leafValues>1.007181e-01 -2.588525e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 177 3.019349e-01</internalNodes>
<leafValues>5.646176e-02 -3.646598e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 178 -2.027113e-03</internalNodes>
<leafValues>-3.899775e-01 6.697171e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 179 -1.261963e-02</internalNodes>
<leafValues>-3.167154e-01 7.301304e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 180 1.203071e-02</internalNodes>
<leafValues>-5.696404e-02 3.576323e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 181 -5.150748e-04</internalNodes>
<leafValues>-3.822397e-01 4.946218e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 182 -3.448312e-01</internalNodes>
<leafValues>-4.904449e-01 3.146123e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 183 -8.924220e-02</internalNodes>
<leafValues>9.937990e-02 -1.756408e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 184 -3.980165e-04</internalNodes>
<leafValues>-1.168562e-01 1.986119e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 185 -4.186196e-02</internalNodes>
<leafValues>1.115381e-01 -2.100872e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 186 -4.703158e-03</internalNodes>
<leafValues>-4.135059e-01 4.485106e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 187 -9.321643e-03</internalNodes>
<leafValues>3.392299e-01 -5.804713e-02</leafValues>
</_>
</weakClassifiers>
</_>
</stages>
<features>
<_>
<rects>
<_>5 1 9 18 -1.</_>
<_>8 7 3 6 9.</_>
</rects>
</_>
<_>
<rects>
<_>2 6 15 14 -1.</_>
<_>2 13 15 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>11 3 2 10 -1.</_>
<_>11 3 1 5 2.</_>
<_>12 8 1 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 0 18 12 -1.</_>
<_>8 0 6 12 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 9 6 10 -1.</_>
<_>3 9 2 10 3.</_>
</rects>
</_>
<_>
<rects>
<_>14 0 6 2 -1.</_>
<_>17 0 3 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 1 12 18 -1.</_>
<_>8 7 4 6 9.</_>
</rects>
</_>
<_>
<rects>
<_>8 5 2 9 -1.</_>
<_>8 8 2 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 3 15 2 -1.</_>
<_>10 3 5 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 7 1 12 -1.</_>
<_>4 13 1 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>11 3 2 10 -1.</_>
<_>11 3 1 5 2.</_>
<_>12 8 1 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>18 1 2 3 -1.</_>
<_>19 1 1 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 14 12 3 -1.</_>
<_>4 15 4 1 9.</_>
</rects>
</_>
<_>
<rects>
<_>6 0 9 16 -1.</_>
<_>9 0 3 16 3.</_>
</rects>
</_>
<_>
<rects>
<_>13 3 2 16 -1.</_>
<_>14 3 1 16 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 4 3 15 -1.</_>
<_>3 9 1 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>5 2 9 15 -1.</_>
<_>8 7 3 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>5 0 15 7 -1.</_>
<_>10 0 5 7 3.</_>
</rects>
</_>
<_>
<rects>
<_>9 1 2 18 -1.</_>
<_>9 7 2 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 4 9 12 -1.</_>
<_>3 8 3 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>18 2 2 6 -1.</_>
<_>19 2 1 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 7 6 6 -1.</_>
<_>10 7 2 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 15 2 -1.</_>
<_>0 1 15 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 19 18 1 -1.</_>
<_>10 19 9 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 2 9 15 -1.</_>
<_>8 7 3 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>7 11 6 6 -1.</_>
<_>9 11 2 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>15 0 4 20 -1.</_>
<_>15 0 2 10 2.</_>
<_>17 10 2 10 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 1 6 19 -1.</_>
<_>3 1 2 19 3.</_>
</rects>
</_>
<_>
<rects>
<_>14 4 3 9 -1.</_>
<_>15 4 1 9 3.</_>
</rects>
</_>
<_>
<rects>
<_>18 0 2 15 -1.</_>
<_>18 5 2 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 0 15 12 -1.</_>
<_>9 4 5 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>7 9 6 1 -1.</_>
<_>9 9 2 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 5 15 9 -1.</_>
<_>7 8 5 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>8 1 12 5 -1.</_>
<_>12 1 4 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>9 8 5 12 -1.</_>
<_>9 14 5 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 10 6 6 -1.</_>
<_>9 10 2 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 1 6 18 -1.</_>
<_>3 7 2 6 9.</_>
</rects>
</_>
<_>
<rects>
<_>2 8 6 4 -1.</_>
<_>2 8 3 2 2.</_>
<_>5 10 3 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 14 9 5 -1.</_>
<_>4 14 3 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 2 6 12 -1.</_>
<_>6 2 2 12 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 7 9 6 -1.</_>
<_>8 9 3 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>1 0 18 3 -1.</_>
<_>7 0 6 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 13 12 5 -1.</_>
<_>6 13 4 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>12 5 6 9 -1.</_>
<_>15 5 3 9 2.</_>
</rects>
</_>
<_>
<rects>
<_>12 1 6 15 -1.</_>
<_>14 6 2 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>12 10 3 9 -1.</_>
<_>13 13 1 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>4 2 12 15 -1.</_>
<_>8 7 4 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>13 0 6 20 -1.</_>
<_>13 0 3 10 2.</_>
<_>16 10 3 10 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 11 14 4 -1.</_>
<_>8 11 7 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 14 3 2 -1.</_>
<_>6 14 1 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 7 14 4 -1.</_>
<_>6 7 7 2 2.</_>
<_>13 9 7 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>3 6 4 6 -1.</_>
<_>3 8 4 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 2 5 18 -1.</_>
<_>0 8 5 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>12 8 3 12 -1.</_>
<_>13 8 1 12 3.</_>
</rects>
</_>
<_>
<rects>
<_>8 13 2 7 -1.</_>
<_>9 13 1 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 3 16 7 -1.</_>
<_>12 3 8 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 8 2 12 -1.</_>
<_>8 14 2 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 0 12 12 -1.</_>
<_>9 0 4 12 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 6 8 6 -1.</_>
<_>2 8 8 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 9 6 10 -1.</_>
<_>9 9 2 10 3.</_>
</rects>
</_>
<_>
<rects>
<_>16 1 4 18 -1.</_>
<_>16 1 2 9 2.</_>
<_>18 10 2 9 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 8 6 6 -1.</_>
<_>3 8 2 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>11 9 2 8 -1.</_>
<_>11 9 1 4 2.</_>
<_>12 13 1 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 3 9 3 -1.</_>
<_>13 3 3 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 3 12 15 -1.</_>
<_>8 8 4 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>9 13 3 6 -1.</_>
<_>10 13 1 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 19 18 1 -1.</_>
<_>11 19 9 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 1 2 12 -1.</_>
<_>7 1 1 6 2.</_>
<_>8 7 1 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 1 18 4 -1.</_>
<_>8 1 6 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 7 8 6 -1.</_>
<_>1 7 4 3 2.</_>
<_>5 10 4 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>13 2 6 2 -1.</_>
<_>13 2 3 1 2.</_>
<_>16 3 3 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 12 19 -1.</_>
<_>4 0 4 19 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 10 6 4 -1.</_>
<_>5 10 3 2 2.</_>
<_>8 12 3 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>13 3 6 14 -1.</_>
<_>15 3 2 14 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 8 6 12 -1.</_>
<_>7 12 2 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>2 12 12 6 -1.</_>
<_>6 14 4 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>3 5 3 12 -1.</_>
<_>4 9 1 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 4 18 6 -1.</_>
<_>0 4 9 3 2.</_>
<_>9 7 9 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 15 6 4 -1.</_>
<_>8 15 2 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 17 6 3 -1.</_>
<_>8 17 2 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 1 6 15 -1.</_>
<_>2 1 2 15 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 0 8 18 -1.</_>
<_>7 0 4 18 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 16 10 4 -1.</_>
<_>15 16 5 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 5 12 6 -1.</_>
<_>7 5 6 3 2.</_>
<_>13 8 6 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 0 15 6 -1.</_>
<_>2 3 15 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 12 10 4 -1.</_>
<_>8 12 5 2 2.</_>
<_>13 14 5 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 20 4 -1.</_>
<_>0 0 10 2 2.</_>
<_>10 2 10 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 4 15 9 -1.</_>
<_>5 7 15 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 1 6 18 -1.</_>
<_>9 7 2 6 9.</_>
</rects>
</_>
<_>
<rects>
<_>5 1 15 4 -1.</_>
<_>10 1 5 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 8 6 6 -1.</_>
<_>6 8 2 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 7 10 12 -1.</_>
<_>1 13 10 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 8 9 12 -1.</_>
<_>8 8 3 12 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 8 3 6 -1.</_>
<_>3 10 1 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>3 5 12 9 -1.</_>
<_>7 8 4 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>16 0 4 9 -1.</_>
<_>18 0 2 9 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 4 4 8 -1.</_>
<_>6 4 2 4 2.</_>
<_>8 8 2 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>13 5 6 9 -1.</_>
<_>15 8 2 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>4 13 9 7 -1.</_>
<_>7 13 3 7 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 3 1 15 -1.</_>
<_>0 8 1 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 4 4 12 -1.</_>
<_>2 8 4 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 5 16 14 -1.</_>
<_>0 5 8 7 2.</_>
<_>8 12 8 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>11 11 6 6 -1.</_>
<_>13 13 2 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>13 11 6 9 -1.</_>
<_>16 11 3 9 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 9 10 8 -1.</_>
<_>7 9 5 8 2.</_>
</rects>
</_>
<_>
<rects>
<_>11 7 4 4 -1.</_>
<_>11 7 2 2 2.</_>
<_>13 9 2 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 4 3 9 -1.</_>
<_>6 7 3 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 0 10 4 -1.</_>
<_>3 2 10 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 0 18 3 -1.</_>
<_>8 1 6 1 9.</_>
</rects>
</_>
<_>
<rects>
<_>16 11 1 2 -1.</_>
<_>16 12 1 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>14 2 6 13 -1.</_>
<_>16 2 2 13 3.</_>
</rects>
</_>
<_>
<rects>
<_>10 2 6 10 -1.</_>
<_>12 2 2 10 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 12 4 3 -1.</_>
<_>2 12 2 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>9 3 3 15 -1.</_>
<_>10 8 1 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>5 0 15 7 -1.</_>
<_>10 0 5 7 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 8 3 6 -1.</_>
<_>5 10 3 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 16 9 3 -1.</_>
<_>5 17 3 1 9.</_>
</rects>
</_>
<_>
<rects>
<_>3 7 15 6 -1.</_>
<_>8 9 5 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 14 20 -1.</_>
<_>7 0 7 20 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 12 9 6 -1.</_>
<_>5 12 3 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>17 2 3 12 -1.</_>
<_>18 6 1 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>3 8 9 12 -1.</_>
<_>6 12 3 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>17 3 3 3 -1.</_>
<_>18 4 1 1 9.</_>
</rects>
</_>
<_>
<rects>
<_>8 0 2 18 -1.</_>
<_>8 0 1 9 2.</_>
<_>9 9 1 9 2.</_>
</rects>
</_>
<_>
<rects>
<_>9 12 6 3 -1.</_>
<_>11 13 2 1 9.</_>
</rects>
</_>
<_>
<rects>
<_>17 3 3 12 -1.</_>
<_>17 9 3 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 0 1 18 -1.</_>
<_>2 6 1 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 17 14 3 -1.</_>
<_>12 17 7 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 13 6 3 -1.</_>
<_>12 14 2 1 9.</_>
</rects>
</_>
<_>
<rects>
<_>1 1 9 1 -1.</_>
<_>4 1 3 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>9 0 3 6 -1.</_>
<_>9 3 3 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>9 0 3 6 -1.</_>
<_>9 3 3 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 9 9 3 -1.</_>
<_>9 10 3 1 9.</_>
</rects>
</_>
<_>
<rects>
<_>9 7 3 12 -1.</_>
<_>9 13 3 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 2 12 4 -1.</_>
<_>11 2 4 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 1 6 18 -1.</_>
<_>0 7 6 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 6 18 6 -1.</_>
<_>6 8 6 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>7 10 6 7 -1.</_>
<_>9 10 2 7 3.</_>
</rects>
</_>
<_>
<rects>
<_>13 3 6 13 -1.</_>
<_>15 3 2 13 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 12 6 -1.</_>
<_>0 2 12 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 12 16 -1.</_>
<_>4 0 4 16 3.</_>
</rects>
</_>
<_>
<rects>
<_>13 15 6 4 -1.</_>
<_>16 15 3 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>16 1 4 1 -1.</_>
<_>18 1 2 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 12 14 1 -1.</_>
<_>8 12 7 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 12 16 -1.</_>
<_>4 0 4 16 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 4 9 12 -1.</_>
<_>8 8 3 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>7 14 6 5 -1.</_>
<_>9 14 2 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 6 6 14 -1.</_>
<_>3 6 2 14 3.</_>
</rects>
</_>
<_>
<rects>
<_>13 11 2 4 -1.</_>
<_>13 11 1 2 2.</_>
<_>14 13 1 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 8 16 10 -1.</_>
<_>0 8 8 5 2.</_>
<_>8 13 8 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>16 0 3 20 -1.</_>
<_>17 0 1 20 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 8 6 2 -1.</_>
<_>8 8 2 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>13 0 2 8 -1.</_>
<_>14 0 1 8 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 6 12 6 -1.</_>
<_>8 8 12 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 6 20 2 -1.</_>
<_>0 6 10 1 2.</_>
<_>10 7 10 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 15 6 2 -1.</_>
<_>7 15 2 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 17 12 1 -1.</_>
<_>4 17 4 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 18 14 2 -1.</_>
<_>6 18 7 1 2.</_>
<_>13 19 7 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>3 10 9 6 -1.</_>
<_>6 12 3 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>4 12 4 6 -1.</_>
<_>6 12 2 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 12 15 8 -1.</_>
<_>9 12 5 8 3.</_>
</rects>
</_>
<_>
<rects>
<_>12 9 3 9 -1.</_>
<_>12 12 3 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>18 3 2 14 -1.</_>
<_>18 3 1 7 2.</_>
<_>19 10 1 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>14 5 6 6 -1.</_>
<_>14 7 6 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 6 16 -1.</_>
<_>0 0 3 8 2.</_>
<_>3 8 3 8 2.</_>
</rects>
</_>
<_>
<rects>
<_>3 1 15 10 -1.</_>
<_>8 1 5 10 3.</_>
</rects>
</_>
<_>
<rects>
<_>17 3 3 14 -1.</_>
<_>18 3 1 14 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 4 4 16 -1.</_>
<_>3 4 2 8 2.</_>
<_>5 12 2 8 2.</_>
</rects>
</_>
<_>
<rects>
<_>3 2 8 10 -1.</_>
<_>3 2 4 5 2.</_>
<_>7 7 4 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 7 2 6 -1.</_>
<_>4 7 1 3 2.</_>
<_>5 10 1 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>15 3 4 6 -1.</_>
<_>17 3 2 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>9 1 4 2 -1.</_>
<_>9 2 4 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>17 0 3 9 -1.</_>
<_>18 3 1 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>8 6 3 9 -1.</_>
<_>9 9 1 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>5 0 13 8 -1.</_>
<_>5 4 13 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 4 9 9 -1.</_>
<_>3 7 3 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 7 5 4 -1.</_>
<_>0 9 5 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 3 16 14 -1.</_>
<_>12 3 8 14 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 7 4 6 -1.</_>
<_>12 7 2 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 3 20 -1.</_>
<_>0 10 3 10 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 13 12 4 -1.</_>
<_>7 13 6 2 2.</_>
<_>13 15 6 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 13 20 4 -1.</_>
<_>0 15 20 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>3 3 6 15 -1.</_>
<_>5 8 2 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 4 9 15 -1.</_>
<_>3 9 3 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>3 8 6 6 -1.</_>
<_>3 10 6 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 8 12 3 -1.</_>
<_>8 9 4 1 9.</_>
</rects>
</_>
<_>
<rects>
<_>10 12 3 3 -1.</_>
<_>11 13 1 1 9.</_>
</rects>
</_>
<_>
<rects>
<_>9 1 4 2 -1.</_>
<_>9 2 4 1 2.</_>
</rects>
</_>
</features>
</cascade>
</opencv_storage>
