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
<stageThreshold>-1.219333e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 0 -1.235255e-02</internalNodes>
<leafValues>6.798858e-01 -5.706136e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 1 2.708434e-02</internalNodes>
<leafValues>-3.194918e-01 6.903963e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 2 -4.172325e-07</internalNodes>
<leafValues>-7.472286e-01 2.200041e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 3 -4.901616e-04</internalNodes>
<leafValues>-4.552784e-01 2.237508e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 4 7.475126e-02</internalNodes>
<leafValues>9.298974e-02 -7.942828e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 5 7.005081e-02</internalNodes>
<leafValues>1.013602e-01 -6.745704e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>10</maxWeakCount>
<stageThreshold>-1.296840e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 6 -1.077471e-01</internalNodes>
<leafValues>5.376545e-01 -5.928102e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 7 3.656461e-02</internalNodes>
<leafValues>-5.054572e-01 4.305487e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 8 -1.012435e-01</internalNodes>
<leafValues>3.226106e-01 -3.100996e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 9 -1.200429e-02</internalNodes>
<leafValues>-8.569628e-01 1.143613e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 10 2.130474e-01</internalNodes>
<leafValues>-1.568415e-01 7.001295e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 11 -3.979761e-02</internalNodes>
<leafValues>-8.068394e-01 1.069510e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 12 -1.757274e-03</internalNodes>
<leafValues>-4.365048e-01 1.538773e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 13 1.164153e-10</internalNodes>
<leafValues>2.007434e-01 -3.515586e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 14 -1.100592e-01</internalNodes>
<leafValues>-6.393625e-01 1.177512e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 15 4.503189e-04</internalNodes>
<leafValues>1.651665e-01 -4.104576e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>16</maxWeakCount>
<stageThreshold>-1.635282e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 16 3.548689e-02</internalNodes>
<leafValues>-6.185637e-01 4.540565e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 17 -2.835579e-02</internalNodes>
<leafValues>3.797643e-01 -3.992648e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 18 1.424391e-02</internalNodes>
<leafValues>-2.476217e-01 4.308097e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 19 3.904371e-03</internalNodes>
<leafValues>1.640441e-01 -5.504743e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 20 4.943454e-03</internalNodes>
<leafValues>1.018183e-01 -6.844513e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 21 -7.294676e-03</internalNodes>
<leafValues>2.089723e-01 -3.181203e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 22 -3.121527e-02</internalNodes>
<leafValues>-6.370492e-01 9.884055e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 23 -6.177180e-03</internalNodes>
<leafValues>-6.760058e-01 8.208111e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 24 -3.936473e-02</internalNodes>
<leafValues>-5.632378e-01 7.302531e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 25 -2.859899e-03</internalNodes>
<leafValues>-7.923589e-01 5.316266e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 26 2.270972e-02</internalNodes>
<leafValues>8.430054e-02 -4.715478e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 27 -1.296053e-01</internalNodes>
<leafValues>-3.390901e-01 1.276878e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 28 4.022370e-03</internalNodes>
<leafValues>2.078049e-01 -2.212946e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 29 -3.527319e-01</internalNodes>
<leafValues>7.025444e-01 -6.853619e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 30 4.479819e-02</internalNodes>
<leafValues>7.990391e-02 -6.333894e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 31 -4.485927e-02</internalNodes>
<leafValues>-5.229349e-01 8.664820e-02</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>24</maxWeakCount>
<stageThreshold>-1.319846e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 32 3.968360e-01</internalNodes>
<leafValues>-3.868107e-01 6.313151e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 33 -2.627604e-02</internalNodes>
<leafValues>3.837385e-01 -3.984175e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 34 -3.648699e-03</internalNodes>
<leafValues>2.283554e-01 -3.269199e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 35 2.213092e-02</internalNodes>
<leafValues>-3.567432e-01 1.948771e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 36 2.240800e-03</internalNodes>
<leafValues>1.906970e-01 -4.128080e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 37 1.545362e-03</internalNodes>
<leafValues>2.401302e-01 -2.647602e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 38 -1.999481e-01</internalNodes>
<leafValues>3.610520e-01 -1.476015e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 39 -1.316668e-01</internalNodes>
<leafValues>4.884444e-01 -8.980577e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 40 2.404531e-02</internalNodes>
<leafValues>1.189269e-01 -4.379188e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 41 -5.409201e-03</internalNodes>
<leafValues>-7.478657e-01 5.979949e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 42 6.690100e-02</internalNodes>
<leafValues>8.210698e-02 -4.740656e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 43 -4.228580e-02</internalNodes>
<leafValues>-5.690590e-01 7.359709e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 44 -1.579389e-03</internalNodes>
<leafValues>-4.385428e-01 8.395185e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 45 2.563784e-03</internalNodes>
<leafValues>7.758571e-02 -5.049239e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 46 5.785863e-02</internalNodes>
<leafValues>8.075277e-02 -4.605932e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 47 -7.015236e-03</internalNodes>
<leafValues>-5.961400e-01 5.283286e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 48 -2.969252e-02</internalNodes>
<leafValues>2.705561e-01 -1.668409e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 49 6.728740e-03</internalNodes>
<leafValues>2.345670e-01 -2.367447e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 50 -8.812839e-02</internalNodes>
<leafValues>-4.400874e-01 9.296820e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 51 -1.248538e-02</internalNodes>
<leafValues>-5.276836e-01 6.531692e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 52 -1.648754e-01</internalNodes>
<leafValues>5.541437e-01 -7.039710e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 53 -1.481613e-01</internalNodes>
<leafValues>4.077598e-01 -7.684404e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 54 -3.654996e-02</internalNodes>
<leafValues>-8.117601e-01 4.034870e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 55 -3.915949e-02</internalNodes>
<leafValues>3.565663e-01 -1.066491e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>32</maxWeakCount>
<stageThreshold>-1.391974e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 56 3.774813e-01</internalNodes>
<leafValues>-3.594321e-01 6.826085e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 57 -3.352937e-02</internalNodes>
<leafValues>3.050434e-01 -3.828760e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 58 -4.055781e-02</internalNodes>
<leafValues>-8.430797e-01 7.739409e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 59 -2.376011e-02</internalNodes>
<leafValues>2.307338e-01 -2.853233e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 60 1.019665e-01</internalNodes>
<leafValues>8.463990e-02 -6.705716e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 61 4.116896e-02</internalNodes>
<leafValues>-2.244364e-01 2.751736e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 62 9.640439e-03</internalNodes>
<leafValues>9.974178e-02 -5.516147e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 63 -1.742414e-02</internalNodes>
<leafValues>2.383101e-01 -2.262659e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 64 -1.981637e-02</internalNodes>
<leafValues>2.177847e-01 -1.999861e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 65 -6.210234e-03</internalNodes>
<leafValues>-6.472462e-01 7.012059e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 66 4.184603e-03</internalNodes>
<leafValues>9.491895e-02 -4.191871e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 67 -2.836667e-02</internalNodes>
<leafValues>3.582278e-01 -1.178030e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 68 4.377139e-03</internalNodes>
<leafValues>2.554853e-01 -1.782304e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 69 6.714793e-03</internalNodes>
<leafValues>6.708915e-02 -6.090930e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 70 -2.972181e-01</internalNodes>
<leafValues>7.054420e-01 -5.746245e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 71 5.836928e-01</internalNodes>
<leafValues>-4.159709e-02 7.788564e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 72 -5.923778e-03</internalNodes>
<leafValues>-3.125262e-01 1.104928e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 73 1.488088e-01</internalNodes>
<leafValues>5.478134e-02 -6.078686e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 74 8.826599e-03</internalNodes>
<leafValues>-2.588201e-01 1.176098e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 75 -8.581256e-02</internalNodes>
<leafValues>-6.462185e-01 4.672023e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 76 -8.810405e-04</internalNodes>
<leafValues>-4.798164e-01 5.460208e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 77 1.281500e-06</internalNodes>
<leafValues>-4.683832e-01 5.982240e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 78 -8.635825e-02</internalNodes>
<leafValues>-4.153879e-01 6.502771e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 79 4.860713e-02</internalNodes>
<leafValues>7.742053e-02 -3.601560e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 80 6.012188e-01</internalNodes>
<leafValues>3.132647e-02 -8.553918e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 81 3.232379e-03</internalNodes>
<leafValues>6.374523e-02 -3.482910e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 82 1.393187e-01</internalNodes>
<leafValues>4.883201e-02 -4.860410e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 83 -9.863738e-03</internalNodes>
<leafValues>2.183242e-01 -1.136457e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 84 -2.540288e-02</internalNodes>
<leafValues>3.521955e-01 -7.788917e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 85 5.942709e-04</internalNodes>
<leafValues>7.750186e-02 -3.020324e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 86 -2.413468e-01</internalNodes>
<leafValues>-5.394285e-01 4.192546e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 87 1.640190e-02</internalNodes>
<leafValues>-7.194206e-02 3.285321e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>44</maxWeakCount>
<stageThreshold>-1.437271e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 88 3.098867e-01</internalNodes>
<leafValues>-3.301178e-01 7.503271e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 89 -1.763927e-02</internalNodes>
<leafValues>3.248167e-01 -3.202876e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 90 -8.790478e-03</internalNodes>
<leafValues>1.465952e-01 -4.009956e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 91 -9.526963e-02</internalNodes>
<leafValues>-6.616398e-01 8.511709e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 92 2.114868e-03</internalNodes>
<leafValues>9.955204e-02 -4.248801e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 93 3.829154e-03</internalNodes>
<leafValues>-2.783454e-01 1.597178e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 94 -2.729774e-03</internalNodes>
<leafValues>2.582853e-01 -1.755061e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 95 -2.257890e-02</internalNodes>
<leafValues>-7.204874e-01 5.875777e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 96 -2.069009e-02</internalNodes>
<leafValues>-8.536380e-01 3.303845e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 97 -1.273789e-03</internalNodes>
<leafValues>1.232882e-01 -2.738098e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 98 -1.024045e-02</internalNodes>
<leafValues>-5.928905e-01 5.979867e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 99 -9.746383e-03</internalNodes>
<leafValues>-5.617407e-01 5.377768e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 100 1.669540e-01</internalNodes>
<leafValues>6.084972e-02 -4.667303e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 101 -1.363311e-01</internalNodes>
<leafValues>-6.023598e-01 5.403820e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 102 6.006802e-03</internalNodes>
<leafValues>6.450460e-02 -4.262635e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 103 9.069860e-05</internalNodes>
<leafValues>-1.608976e-01 1.760501e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 104 4.132835e-01</internalNodes>
<leafValues>-4.104793e-02 6.700487e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 105 -6.064468e-01</internalNodes>
<leafValues>6.507753e-01 -3.507104e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 106 1.727170e-02</internalNodes>
<leafValues>1.638556e-01 -1.841933e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 107 4.445516e-01</internalNodes>
<leafValues>5.073212e-02 -5.250260e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 108 1.710743e-02</internalNodes>
<leafValues>-2.296849e-01 1.092205e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 109 4.962412e-02</internalNodes>
<leafValues>-3.501110e-01 7.764618e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 110 6.586090e-04</internalNodes>
<leafValues>1.526066e-01 -1.722057e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 111 -1.402309e-03</internalNodes>
<leafValues>-5.141292e-01 5.148443e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 112 -5.263356e-02</internalNodes>
<leafValues>2.604165e-01 -8.374638e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 113 -3.832493e-02</internalNodes>
<leafValues>-5.672166e-01 4.735507e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 114 1.688774e-03</internalNodes>
<leafValues>3.158690e-02 -5.425491e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 115 -1.718271e-02</internalNodes>
<leafValues>3.633883e-01 -5.838860e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 116 1.068442e-01</internalNodes>
<leafValues>5.179246e-02 -4.329088e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 117 -3.216656e-02</internalNodes>
<leafValues>3.803187e-01 -5.342821e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 118 4.234438e-02</internalNodes>
<leafValues>-9.877229e-02 2.381451e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 119 -2.665843e-02</internalNodes>
<leafValues>-7.589823e-01 2.931448e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 120 2.814440e-02</internalNodes>
<leafValues>3.011906e-02 -5.670457e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 121 4.542824e-01</internalNodes>
<leafValues>-3.218671e-02 6.701759e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 122 7.761380e-03</internalNodes>
<leafValues>4.239029e-02 -4.914111e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 123 -6.704058e-03</internalNodes>
<leafValues>-4.036955e-01 4.474050e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 124 3.655635e-01</internalNodes>
<leafValues>2.301177e-02 -7.440574e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 125 -3.777860e-02</internalNodes>
<leafValues>-3.001781e-01 5.901607e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 126 -9.374135e-02</internalNodes>
<leafValues>-3.634523e-01 5.309979e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 127 -3.932946e-01</internalNodes>
<leafValues>-8.032785e-01 1.922908e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 128 5.751166e-02</internalNodes>
<leafValues>-5.382862e-02 4.005430e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 129 4.504142e-02</internalNodes>
<leafValues>4.158193e-02 -4.542010e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 130 6.106082e-02</internalNodes>
<leafValues>-1.362097e-01 1.272341e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 131 3.469341e-02</internalNodes>
<leafValues>3.644926e-02 -5.042545e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>56</maxWeakCount>
<stageThreshold>-1.313374e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 132 2.425205e-01</internalNodes>
<leafValues>-3.698741e-01 5.487955e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 133 -6.824869e-02</internalNodes>
<leafValues>2.894575e-01 -3.667917e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 134 -8.894876e-03</internalNodes>
<leafValues>1.305386e-01 -4.200734e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 135 -6.419410e-03</internalNodes>
<leafValues>4.381176e-01 -1.402840e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 136 -1.388454e-02</internalNodes>
<leafValues>2.554347e-01 -1.598067e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 137 -1.941859e-02</internalNodes>
<leafValues>-5.551552e-01 7.227732e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 138 -1.179861e-03</internalNodes>
<leafValues>2.093458e-01 -1.632240e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 139 -3.213231e-01</internalNodes>
<leafValues>4.257658e-01 -8.181470e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 140 5.546779e-02</internalNodes>
<leafValues>9.545203e-02 -3.969521e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 141 1.422301e-03</internalNodes>
<leafValues>7.574492e-02 -4.551460e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 142 1.831751e-02</internalNodes>
<leafValues>-1.288904e-01 2.423125e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 143 2.425205e-01</internalNodes>
<leafValues>1.209177e-01 -2.740556e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 144 -2.980232e-08</internalNodes>
<leafValues>-4.939565e-01 5.525375e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 145 -2.434172e-02</internalNodes>
<leafValues>2.787716e-01 -1.058911e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 146 -5.197324e-03</internalNodes>
<leafValues>2.333397e-01 -1.192349e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 147 9.250678e-02</internalNodes>
<leafValues>5.810509e-02 -4.525161e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 148 -1.121996e-02</internalNodes>
<leafValues>-3.345245e-01 7.366359e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 149 -5.791298e-02</internalNodes>
<leafValues>-4.825585e-01 5.271522e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 150 9.492785e-04</internalNodes>
<leafValues>-6.233186e-01 3.805716e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 151 5.779158e-02</internalNodes>
<leafValues>-2.327673e-01 1.205827e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 152 -4.631805e-02</internalNodes>
<leafValues>4.603359e-01 -6.591563e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 153 -2.801254e-03</internalNodes>
<leafValues>-3.958570e-01 6.750917e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 154 2.218069e-01</internalNodes>
<leafValues>-5.238863e-02 5.030442e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 155 -3.042495e-01</internalNodes>
<leafValues>6.643345e-01 -2.900174e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 156 3.655542e-02</internalNodes>
<leafValues>6.357095e-02 -3.718016e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 157 -1.575347e-02</internalNodes>
<leafValues>-4.433461e-01 4.996925e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 158 -4.520858e-03</internalNodes>
<leafValues>-7.367350e-01 2.731618e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 159 3.394868e-03</internalNodes>
<leafValues>4.580252e-02 -4.455273e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 160 -1.486323e-01</internalNodes>
<leafValues>-4.150592e-01 5.082867e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 161 3.424627e-01</internalNodes>
<leafValues>2.784737e-02 -7.293518e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 162 1.267969e-02</internalNodes>
<leafValues>-5.282382e-02 4.590200e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 163 -3.486318e-02</internalNodes>
<leafValues>-5.048487e-01 4.090433e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 164 2.638970e-02</internalNodes>
<leafValues>1.277073e-01 -1.568829e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 165 -1.568305e-01</internalNodes>
<leafValues>4.836321e-01 -5.116061e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 166 1.008882e-01</internalNodes>
<leafValues>-2.739530e-02 6.557183e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 167 2.827278e-02</internalNodes>
<leafValues>7.330937e-02 -2.681458e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 168 5.301278e-01</internalNodes>
<leafValues>-4.451974e-02 4.380429e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 169 3.212136e-04</internalNodes>
<leafValues>-1.514577e-01 1.296668e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 170 -5.310165e-03</internalNodes>
<leafValues>-3.607906e-01 6.967294e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 171 2.734886e-02</internalNodes>
<leafValues>-4.412001e-02 4.648828e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 172 -7.099842e-02</internalNodes>
<leafValues>-7.477351e-01 2.702495e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 173 -9.214942e-03</internalNodes>
<leafValues>-2.761361e-01 6.472523e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 174 2.161788e-01</internalNodes>
<leafValues>2.249697e-02 -7.263520e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 175 -2.684437e-02</internalNodes>
<leafValues>3.361848e-01 -6.033853e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 176 1.104704e-02</internalNodes>
<leafValues>-1.802247e-01 1.103613e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 177 -5.558052e-02</internalNodes>
<leafValues>-4.201193e-01 4.170027e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 178 7.306414e-02</internalNodes>
<leafValues>-4.511921e-02 4.130383e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 179 -2.058732e-02</internalNodes>
<leafValues>1.612326e-01 -1.101581e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 180 -1.686541e-02</internalNodes>
<leafValues>-7.212266e-01 2.381138e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 181 2.210606e-02</internalNodes>
<leafValues>-3.727910e-01 4.147385e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 182 1.628000e-02</internalNodes>
<leafValues>4.188821e-02 -3.836527e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 183 1.311665e-02</internalNodes>
<leafValues>3.057346e-02 -4.855747e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 184 -2.628968e-01</internalNodes>
<leafValues>-5.510840e-01 2.359449e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 185 -6.675656e-02</internalNodes>
<leafValues>-3.062171e-01 5.135539e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 186 5.290098e-01</internalNodes>
<leafValues>2.909165e-02 -5.069497e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 187 8.805671e-01</internalNodes>
<leafValues>-1.994967e-02 8.069878e-01</leafValues>
</_>
</weakClassifiers>
</_>
</stages>
<features>
<_>
<rects>
<_>10 9 4 4 -1.</_>
<_>10 11 4 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 10 12 2 -1.</_>
<_>8 10 4 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 0 10 15 -1.</_>
<_>5 5 10 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 0 18 10 -1.</_>
<_>7 0 6 10 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 18 8 -1.</_>
<_>0 0 9 4 2.</_>
<_>9 4 9 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 12 18 5 -1.</_>
<_>6 12 6 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 7 13 12 -1.</_>
<_>5 11 13 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 6 18 6 -1.</_>
<_>7 6 6 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 7 9 10 -1.</_>
<_>6 12 9 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 19 2 -1.</_>
<_>0 1 19 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 4 9 9 -1.</_>
<_>8 7 3 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>1 1 19 6 -1.</_>
<_>1 3 19 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>9 8 10 10 -1.</_>
<_>9 8 5 5 2.</_>
<_>14 13 5 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 11 9 8 -1.</_>
<_>13 11 3 8 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 0 18 14 -1.</_>
<_>2 0 9 7 2.</_>
<_>11 7 9 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 2 4 14 -1.</_>
<_>2 2 2 7 2.</_>
<_>4 9 2 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 3 4 12 -1.</_>
<_>7 7 4 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>10 9 9 9 -1.</_>
<_>13 9 3 9 3.</_>
</rects>
</_>
<_>
<rects>
<_>12 8 6 6 -1.</_>
<_>12 8 3 3 2.</_>
<_>15 11 3 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 5 12 14 -1.</_>
<_>0 5 6 7 2.</_>
<_>6 12 6 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 1 6 2 -1.</_>
<_>7 2 6 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 12 12 5 -1.</_>
<_>4 12 4 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 20 6 -1.</_>
<_>0 2 20 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 0 14 15 -1.</_>
<_>3 5 14 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 4 20 6 -1.</_>
<_>0 4 10 3 2.</_>
<_>10 7 10 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>11 0 3 2 -1.</_>
<_>11 1 3 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 13 18 2 -1.</_>
<_>8 13 6 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 0 18 19 -1.</_>
<_>8 0 6 19 3.</_>
</rects>
</_>
<_>
<rects>
<_>13 2 6 18 -1.</_>
<_>13 8 6 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 9 16 10 -1.</_>
<_>2 14 16 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 18 6 -1.</_>
<_>0 0 9 3 2.</_>
<_>9 3 9 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 1 20 6 -1.</_>
<_>0 1 10 3 2.</_>
<_>10 4 10 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>3 3 15 12 -1.</_>
<_>8 7 5 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>5 10 14 6 -1.</_>
<_>5 12 14 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 5 4 10 -1.</_>
<_>2 5 2 5 2.</_>
<_>4 10 2 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 4 10 14 -1.</_>
<_>10 4 5 7 2.</_>
<_>15 11 5 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 2 6 6 -1.</_>
<_>6 4 6 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>11 2 9 15 -1.</_>
<_>14 7 3 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>8 4 6 16 -1.</_>
<_>8 12 6 8 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 9 9 6 -1.</_>
<_>13 11 3 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 13 18 4 -1.</_>
<_>6 13 6 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>8 1 8 2 -1.</_>
<_>8 2 8 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 10 18 8 -1.</_>
<_>0 10 9 4 2.</_>
<_>9 14 9 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 10 10 10 -1.</_>
<_>7 10 5 5 2.</_>
<_>12 15 5 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 0 4 3 -1.</_>
<_>7 1 4 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 0 4 3 -1.</_>
<_>7 1 4 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 11 15 6 -1.</_>
<_>10 11 5 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 0 16 15 -1.</_>
<_>3 5 16 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 3 9 12 -1.</_>
<_>3 7 3 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>7 4 6 6 -1.</_>
<_>9 6 2 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 6 20 10 -1.</_>
<_>0 6 10 5 2.</_>
<_>10 11 10 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 10 3 4 -1.</_>
<_>0 12 3 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 10 9 6 -1.</_>
<_>13 12 3 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>2 10 16 6 -1.</_>
<_>2 13 16 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>9 0 3 18 -1.</_>
<_>10 6 1 6 9.</_>
</rects>
</_>
<_>
<rects>
<_>2 6 12 9 -1.</_>
<_>2 9 12 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 3 12 12 -1.</_>
<_>8 7 4 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>2 7 7 12 -1.</_>
<_>2 11 7 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 0 19 6 -1.</_>
<_>1 2 19 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 8 9 9 -1.</_>
<_>4 8 3 9 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 3 20 10 -1.</_>
<_>0 3 10 5 2.</_>
<_>10 8 10 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>11 5 8 12 -1.</_>
<_>11 5 4 6 2.</_>
<_>15 11 4 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 0 4 4 -1.</_>
<_>7 2 4 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 8 8 6 -1.</_>
<_>1 8 4 3 2.</_>
<_>5 11 4 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 12 12 4 -1.</_>
<_>12 12 4 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 3 14 2 -1.</_>
<_>5 3 7 1 2.</_>
<_>12 4 7 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 8 10 10 -1.</_>
<_>1 8 5 5 2.</_>
<_>6 13 5 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 8 12 6 -1.</_>
<_>5 10 12 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 5 6 6 -1.</_>
<_>9 7 2 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>2 3 16 2 -1.</_>
<_>2 3 8 1 2.</_>
<_>10 4 8 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 10 18 8 -1.</_>
<_>2 14 18 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 3 12 12 -1.</_>
<_>8 7 4 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>7 2 4 10 -1.</_>
<_>7 2 2 5 2.</_>
<_>9 7 2 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 10 18 6 -1.</_>
<_>8 12 6 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>1 5 18 7 -1.</_>
<_>7 5 6 7 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 1 19 9 -1.</_>
<_>1 4 19 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 1 1 3 -1.</_>
<_>7 2 1 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>9 0 9 15 -1.</_>
<_>9 5 9 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 9 18 10 -1.</_>
<_>1 9 9 5 2.</_>
<_>10 14 9 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 12 20 6 -1.</_>
<_>0 12 10 3 2.</_>
<_>10 15 10 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 18 19 -1.</_>
<_>6 0 6 19 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 17 10 2 -1.</_>
<_>7 17 5 1 2.</_>
<_>12 18 5 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 6 20 12 -1.</_>
<_>0 6 10 6 2.</_>
<_>10 12 10 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>13 1 6 12 -1.</_>
<_>15 5 2 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>7 5 6 11 -1.</_>
<_>9 5 2 11 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 1 1 3 -1.</_>
<_>7 2 1 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 0 18 18 -1.</_>
<_>7 6 6 6 9.</_>
</rects>
</_>
<_>
<rects>
<_>15 6 4 8 -1.</_>
<_>15 6 2 4 2.</_>
<_>17 10 2 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 5 12 9 -1.</_>
<_>8 8 4 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>12 8 3 9 -1.</_>
<_>13 11 1 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 8 10 6 -1.</_>
<_>0 8 5 3 2.</_>
<_>5 11 5 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 4 20 10 -1.</_>
<_>0 4 10 5 2.</_>
<_>10 9 10 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>11 2 2 6 -1.</_>
<_>11 4 2 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>14 10 4 7 -1.</_>
<_>16 10 2 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>14 2 6 12 -1.</_>
<_>16 6 2 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>7 0 8 6 -1.</_>
<_>7 0 4 3 2.</_>
<_>11 3 4 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 0 5 6 -1.</_>
<_>6 2 5 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 9 6 8 -1.</_>
<_>4 9 3 8 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 0 5 18 -1.</_>
<_>7 6 5 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 20 3 -1.</_>
<_>0 1 20 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 0 18 20 -1.</_>
<_>1 0 9 10 2.</_>
<_>10 10 9 10 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 7 20 10 -1.</_>
<_>0 7 10 5 2.</_>
<_>10 12 10 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 15 3 -1.</_>
<_>0 1 15 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 7 4 6 -1.</_>
<_>6 7 2 3 2.</_>
<_>8 10 2 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 2 9 12 -1.</_>
<_>8 6 3 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>1 6 18 14 -1.</_>
<_>1 13 18 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 2 6 15 -1.</_>
<_>3 7 2 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>1 1 18 19 -1.</_>
<_>7 1 6 19 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 1 18 9 -1.</_>
<_>7 1 6 9 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 16 15 -1.</_>
<_>0 5 16 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>8 4 3 6 -1.</_>
<_>9 6 1 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>19 11 1 3 -1.</_>
<_>19 12 1 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>12 7 6 9 -1.</_>
<_>12 10 6 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>8 9 3 6 -1.</_>
<_>9 11 1 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>19 11 1 3 -1.</_>
<_>19 12 1 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 9 6 4 -1.</_>
<_>0 9 3 2 2.</_>
<_>3 11 3 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 7 20 10 -1.</_>
<_>0 7 10 5 2.</_>
<_>10 12 10 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 5 12 9 -1.</_>
<_>4 8 12 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 8 15 6 -1.</_>
<_>3 10 15 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>8 0 4 6 -1.</_>
<_>8 3 4 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 0 4 6 -1.</_>
<_>8 3 4 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 5 12 9 -1.</_>
<_>8 8 4 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 4 20 2 -1.</_>
<_>0 4 10 1 2.</_>
<_>10 5 10 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 4 20 2 -1.</_>
<_>0 4 10 1 2.</_>
<_>10 5 10 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 7 12 12 -1.</_>
<_>9 11 4 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>17 6 3 10 -1.</_>
<_>17 11 3 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 10 20 10 -1.</_>
<_>0 10 10 5 2.</_>
<_>10 15 10 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 0 18 18 -1.</_>
<_>7 6 6 6 9.</_>
</rects>
</_>
<_>
<rects>
<_>11 0 9 8 -1.</_>
<_>14 0 3 8 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 0 18 6 -1.</_>
<_>1 0 9 3 2.</_>
<_>10 3 9 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 0 12 19 -1.</_>
<_>8 0 4 19 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 17 15 2 -1.</_>
<_>10 17 5 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 3 9 12 -1.</_>
<_>9 7 3 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>4 8 13 9 -1.</_>
<_>4 11 13 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 6 8 10 -1.</_>
<_>0 6 4 5 2.</_>
<_>4 11 4 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 6 2 6 -1.</_>
<_>2 6 1 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>11 11 6 7 -1.</_>
<_>13 11 2 7 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 1 18 4 -1.</_>
<_>2 1 9 2 2.</_>
<_>11 3 9 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>14 2 6 12 -1.</_>
<_>16 6 2 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>5 6 10 14 -1.</_>
<_>5 13 10 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 9 18 9 -1.</_>
<_>8 12 6 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>9 3 4 3 -1.</_>
<_>9 4 4 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 10 6 4 -1.</_>
<_>8 10 3 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 3 9 12 -1.</_>
<_>9 7 3 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>9 0 3 18 -1.</_>
<_>9 6 3 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 8 11 6 -1.</_>
<_>5 10 11 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 2 7 9 -1.</_>
<_>7 5 7 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 0 18 12 -1.</_>
<_>1 0 9 6 2.</_>
<_>10 6 9 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 5 18 4 -1.</_>
<_>0 5 9 2 2.</_>
<_>9 7 9 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>17 7 3 12 -1.</_>
<_>18 11 1 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>5 0 8 15 -1.</_>
<_>5 5 8 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 0 18 13 -1.</_>
<_>7 0 6 13 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 1 6 16 -1.</_>
<_>9 1 2 16 3.</_>
</rects>
</_>
<_>
<rects>
<_>8 5 2 8 -1.</_>
<_>8 5 1 4 2.</_>
<_>9 9 1 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 10 12 10 -1.</_>
<_>6 15 12 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 11 18 8 -1.</_>
<_>1 15 18 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 12 15 3 -1.</_>
<_>5 13 5 1 9.</_>
</rects>
</_>
<_>
<rects>
<_>13 11 6 6 -1.</_>
<_>16 11 3 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 0 4 2 -1.</_>
<_>7 1 4 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 0 4 2 -1.</_>
<_>7 1 4 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 2 6 18 -1.</_>
<_>8 8 2 6 9.</_>
</rects>
</_>
<_>
<rects>
<_>5 7 12 12 -1.</_>
<_>9 11 4 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>18 7 2 8 -1.</_>
<_>19 7 1 8 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 8 9 3 -1.</_>
<_>11 9 3 1 9.</_>
</rects>
</_>
<_>
<rects>
<_>1 1 6 15 -1.</_>
<_>3 6 2 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 10 9 6 -1.</_>
<_>3 12 3 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 3 9 9 -1.</_>
<_>3 3 3 9 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 0 8 12 -1.</_>
<_>6 0 4 6 2.</_>
<_>10 6 4 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 1 19 18 -1.</_>
<_>0 7 19 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>14 13 2 6 -1.</_>
<_>14 15 2 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 17 16 2 -1.</_>
<_>0 17 8 1 2.</_>
<_>8 18 8 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>14 10 2 9 -1.</_>
<_>14 13 2 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 8 4 8 -1.</_>
<_>0 12 4 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 17 19 2 -1.</_>
<_>1 18 19 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 0 11 12 -1.</_>
<_>7 4 11 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 5 15 9 -1.</_>
<_>3 8 15 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>11 5 3 9 -1.</_>
<_>11 8 3 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 0 18 3 -1.</_>
<_>7 1 6 1 9.</_>
</rects>
</_>
<_>
<rects>
<_>11 1 9 10 -1.</_>
<_>14 1 3 10 3.</_>
</rects>
</_>
<_>
<rects>
<_>11 5 9 6 -1.</_>
<_>14 7 3 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>8 0 6 4 -1.</_>
<_>8 2 6 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>3 0 16 15 -1.</_>
<_>3 5 16 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 12 8 4 -1.</_>
<_>4 12 4 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 16 6 4 -1.</_>
<_>2 16 2 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 2 8 14 -1.</_>
<_>0 9 8 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>3 4 16 14 -1.</_>
<_>3 4 8 7 2.</_>
<_>11 11 8 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 18 20 -1.</_>
<_>6 0 6 20 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 2 15 12 -1.</_>
<_>7 6 5 4 9.</_>
</rects>
</_>
</features>
</cascade>
</opencv_storage>
