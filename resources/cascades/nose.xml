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
<stageThreshold>-1.653858e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 0 -2.652677e-02</internalNodes>
<leafValues>5.920295e-01 -5.339413e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 1 7.159464e-02</internalNodes>
<leafValues>-6.469514e-01 3.184516e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 2 2.818148e-02</internalNodes>
<leafValues>-2.076546e-01 5.539676e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 3 -3.350716e-02</internalNodes>
<leafValues>-4.674265e-01 1.932965e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 4 1.043907e-01</internalNodes>
<leafValues>1.066734e-01 -7.678606e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 5 -5.045876e-03</internalNodes>
<leafValues>-6.368989e-01 9.554273e-02</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>10</maxWeakCount>
<stageThreshold>-1.372156e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 6 1.387093e-01</internalNodes>
<leafValues>-3.952401e-01 6.497483e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 7 -1.078088e-01</internalNodes>
<leafValues>4.612982e-01 -3.903834e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 8 -1.424941e-02</internalNodes>
<leafValues>2.741671e-01 -4.382370e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 9 -4.158080e-02</internalNodes>
<leafValues>-8.699771e-01 1.027103e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 10 -5.591158e-03</internalNodes>
<leafValues>-4.691565e-01 1.658522e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 11 5.813362e-04</internalNodes>
<leafValues>1.337274e-01 -4.487475e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 12 9.547582e-02</internalNodes>
<leafValues>9.215125e-02 -5.833808e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 13 -1.202780e-01</internalNodes>
<leafValues>-5.738831e-01 7.787286e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 14 -3.457960e-03</internalNodes>
<leafValues>-5.827987e-01 6.874345e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 15 -2.003145e-02</internalNodes>
<leafValues>3.380682e-01 -1.374968e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>16</maxWeakCount>
<stageThreshold>-1.431481e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 16 2.198088e-01</internalNodes>
<leafValues>-3.931407e-01 7.030945e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 17 -5.052147e-02</internalNodes>
<leafValues>3.856982e-01 -3.044726e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 18 1.259067e-02</internalNodes>
<leafValues>1.667818e-01 -4.565823e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 19 -6.946336e-02</internalNodes>
<leafValues>-5.721790e-01 1.048900e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 20 -1.353001e-02</internalNodes>
<leafValues>2.632530e-01 -2.344439e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 21 7.921907e-03</internalNodes>
<leafValues>1.103804e-01 -6.051846e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 22 -9.887516e-02</internalNodes>
<leafValues>-8.122191e-01 5.714840e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 23 -1.252720e-02</internalNodes>
<leafValues>1.986371e-01 -2.434302e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 24 -3.794810e-03</internalNodes>
<leafValues>-6.383495e-01 6.380058e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 25 1.498758e-01</internalNodes>
<leafValues>9.024158e-02 -4.617984e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 26 -2.620533e-02</internalNodes>
<leafValues>-7.304763e-01 5.180458e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 27 1.654347e-01</internalNodes>
<leafValues>6.106981e-02 -5.981526e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 28 -7.358614e-02</internalNodes>
<leafValues>-5.688546e-01 7.378380e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 29 -3.083750e-01</internalNodes>
<leafValues>6.714442e-01 -6.427854e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 30 -2.747531e-04</internalNodes>
<leafValues>-2.459597e-01 1.597636e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 31 6.076522e-03</internalNodes>
<leafValues>5.672436e-02 -5.335909e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>24</maxWeakCount>
<stageThreshold>-1.476443e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 32 2.878842e-01</internalNodes>
<leafValues>-3.214064e-01 5.851662e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 33 -3.124809e-02</internalNodes>
<leafValues>3.231578e-01 -3.507351e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 34 4.003586e-02</internalNodes>
<leafValues>9.037253e-02 -7.359672e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 35 2.073581e-02</internalNodes>
<leafValues>-5.606573e-01 1.139962e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 36 -3.013630e-02</internalNodes>
<leafValues>-8.032092e-01 6.749007e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 37 3.659831e-03</internalNodes>
<leafValues>1.516408e-01 -3.558379e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 38 3.957683e-03</internalNodes>
<leafValues>1.356898e-01 -3.550874e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 39 -4.044944e-03</internalNodes>
<leafValues>-3.771441e-01 1.168537e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 40 5.873478e-02</internalNodes>
<leafValues>7.679876e-02 -5.354620e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 41 9.433553e-04</internalNodes>
<leafValues>8.851693e-02 -4.219626e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 42 -9.252798e-03</internalNodes>
<leafValues>2.748707e-01 -1.510963e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 43 -7.806398e-02</internalNodes>
<leafValues>-5.677875e-01 6.705433e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 44 -5.977029e-03</internalNodes>
<leafValues>2.656915e-01 -1.385165e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 45 -8.545634e-03</internalNodes>
<leafValues>-5.087210e-01 6.244138e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 46 3.945403e-02</internalNodes>
<leafValues>-1.595223e-01 1.797046e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 47 7.449561e-02</internalNodes>
<leafValues>5.332906e-02 -5.286393e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 48 -7.165733e-04</internalNodes>
<leafValues>-2.329885e-01 1.255847e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 49 6.231568e-04</internalNodes>
<leafValues>6.734194e-02 -3.812356e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 50 -8.099212e-04</internalNodes>
<leafValues>-4.831033e-01 6.016701e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 51 -1.063997e-02</internalNodes>
<leafValues>2.330078e-01 -1.300242e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 52 2.590987e-03</internalNodes>
<leafValues>2.149492e-01 -1.257878e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 53 5.284252e-01</internalNodes>
<leafValues>-3.572388e-02 7.599759e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 54 -2.714619e-02</internalNodes>
<leafValues>-4.789466e-01 5.847438e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 55 -9.595143e-02</internalNodes>
<leafValues>-3.590965e-01 7.154035e-02</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>32</maxWeakCount>
<stageThreshold>-1.443675e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 56 3.603949e-01</internalNodes>
<leafValues>-3.283511e-01 6.438719e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 57 -7.951714e-02</internalNodes>
<leafValues>2.944427e-01 -3.906667e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 58 -1.674457e-02</internalNodes>
<leafValues>1.571320e-01 -3.589559e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 59 -4.595794e-02</internalNodes>
<leafValues>-8.028238e-01 6.509430e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 60 2.380314e-03</internalNodes>
<leafValues>1.334226e-01 -4.262254e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 61 2.561702e-02</internalNodes>
<leafValues>-3.149388e-01 1.661044e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 62 -1.554889e-01</internalNodes>
<leafValues>-3.703127e-01 1.143971e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 63 -1.673323e-03</internalNodes>
<leafValues>2.302295e-01 -1.799452e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 64 -3.995586e-01</internalNodes>
<leafValues>3.888691e-01 -1.080181e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 65 1.373089e-03</internalNodes>
<leafValues>7.967752e-02 -4.692920e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 66 -1.226314e-01</internalNodes>
<leafValues>-5.104730e-01 5.850321e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 67 5.588397e-01</internalNodes>
<leafValues>-5.291813e-02 6.263027e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 68 3.243578e-01</internalNodes>
<leafValues>8.143155e-02 -5.394946e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 69 -2.261724e-02</internalNodes>
<leafValues>-9.374006e-01 2.781591e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 70 5.527375e-02</internalNodes>
<leafValues>4.324981e-02 -5.591707e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 71 4.967754e-03</internalNodes>
<leafValues>-9.148844e-02 3.079453e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 72 -3.827064e-02</internalNodes>
<leafValues>-4.981313e-01 5.396119e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 73 -3.637297e-02</internalNodes>
<leafValues>4.537473e-01 -6.597437e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 74 5.018251e-02</internalNodes>
<leafValues>4.990548e-02 -6.261142e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 75 1.113456e-01</internalNodes>
<leafValues>4.963233e-02 -4.497389e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 76 1.001876e-03</internalNodes>
<leafValues>-1.581336e-01 1.569072e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 77 -6.305541e-02</internalNodes>
<leafValues>2.048221e-01 -1.075012e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 78 -3.148168e-03</internalNodes>
<leafValues>-3.763706e-01 5.635263e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 79 1.851517e-03</internalNodes>
<leafValues>8.240435e-02 -2.934526e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 80 8.342054e-03</internalNodes>
<leafValues>7.932623e-02 -2.528690e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 81 -1.756601e-01</internalNodes>
<leafValues>-5.242442e-01 3.748248e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 82 6.164070e-03</internalNodes>
<leafValues>4.987698e-02 -3.752661e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 83 1.453156e-01</internalNodes>
<leafValues>3.799598e-02 -4.580652e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 84 -2.676317e-02</internalNodes>
<leafValues>-2.804825e-01 5.997734e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 85 5.943832e-01</internalNodes>
<leafValues>-3.630956e-02 5.228503e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 86 -2.090234e-02</internalNodes>
<leafValues>1.653514e-01 -1.149848e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 87 4.378879e-03</internalNodes>
<leafValues>8.678284e-02 -1.994781e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>44</maxWeakCount>
<stageThreshold>-1.424422e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 88 2.482520e-01</internalNodes>
<leafValues>-3.625974e-01 6.414725e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 89 1.979253e-02</internalNodes>
<leafValues>-3.101847e-01 2.830961e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 90 -1.859714e-02</internalNodes>
<leafValues>2.208693e-01 -2.295921e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 91 9.248419e-03</internalNodes>
<leafValues>1.214970e-01 -3.131067e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 92 3.892639e-02</internalNodes>
<leafValues>6.398083e-02 -5.314465e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 93 -3.865472e-02</internalNodes>
<leafValues>-5.315955e-01 6.904778e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 94 -2.561842e-03</internalNodes>
<leafValues>1.160156e-01 -2.833304e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 95 3.967486e-01</internalNodes>
<leafValues>-5.963119e-02 6.068293e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 96 -4.970005e-03</internalNodes>
<leafValues>-3.838688e-01 9.082562e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 97 -1.705102e-03</internalNodes>
<leafValues>-5.360997e-01 5.255811e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 98 1.316962e-02</internalNodes>
<leafValues>-4.490641e-01 5.780891e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 99 -9.558995e-03</internalNodes>
<leafValues>-6.755673e-01 3.884258e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 100 -5.484125e-02</internalNodes>
<leafValues>-2.587922e-01 1.035311e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 101 2.130797e-02</internalNodes>
<leafValues>8.636513e-02 -3.468665e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 102 -9.253999e-03</internalNodes>
<leafValues>2.267688e-01 -1.128027e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 103 2.557871e-03</internalNodes>
<leafValues>1.102073e-01 -2.389040e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 104 1.204532e-01</internalNodes>
<leafValues>5.204808e-02 -4.407649e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 105 -1.068728e-01</internalNodes>
<leafValues>-4.232534e-01 5.579966e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 106 -2.922155e-02</internalNodes>
<leafValues>4.305446e-01 -5.380671e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 107 -2.782447e-01</internalNodes>
<leafValues>-6.029156e-01 4.773091e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 108 -1.517054e-02</internalNodes>
<leafValues>-7.043731e-01 2.376494e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 109 -1.285505e-02</internalNodes>
<leafValues>-7.478481e-01 2.048593e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 110 1.164780e-02</internalNodes>
<leafValues>6.631873e-02 -2.657857e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 111 -4.522319e-02</internalNodes>
<leafValues>3.706014e-01 -5.347440e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 112 1.352536e-02</internalNodes>
<leafValues>-1.250837e-01 1.789195e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 113 2.573181e-01</internalNodes>
<leafValues>3.776837e-02 -6.227000e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 114 1.962683e-02</internalNodes>
<leafValues>-1.255126e-01 1.477615e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 115 -9.207948e-03</internalNodes>
<leafValues>3.288645e-01 -5.664824e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 116 -1.313033e-01</internalNodes>
<leafValues>-3.670106e-01 5.236669e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 117 -3.464361e-02</internalNodes>
<leafValues>-4.566348e-01 3.591118e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 118 2.114202e-02</internalNodes>
<leafValues>4.925958e-02 -3.341210e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 119 1.007350e-01</internalNodes>
<leafValues>3.930761e-02 -4.532506e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 120 1.178396e-01</internalNodes>
<leafValues>-5.491484e-02 2.937049e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 121 1.382419e-02</internalNodes>
<leafValues>4.897841e-02 -3.800001e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 122 -1.682123e-02</internalNodes>
<leafValues>1.232439e-01 -1.529063e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 123 1.490643e-01</internalNodes>
<leafValues>-3.743529e-02 4.674494e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 124 -3.946954e-01</internalNodes>
<leafValues>-4.238388e-01 3.810717e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 125 -4.362837e-02</internalNodes>
<leafValues>-5.223722e-01 2.684328e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 126 -4.695266e-02</internalNodes>
<leafValues>-4.537082e-01 2.891393e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 127 -1.309847e-02</internalNodes>
<leafValues>-4.206583e-01 3.415165e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 128 5.072196e-01</internalNodes>
<leafValues>-2.050097e-02 8.464732e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 129 4.920334e-01</internalNodes>
<leafValues>2.724688e-02 -6.627748e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 130 -9.478633e-02</internalNodes>
<leafValues>2.316846e-01 -6.726440e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 131 -8.933766e-03</internalNodes>
<leafValues>2.010267e-01 -6.482883e-02</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>56</maxWeakCount>
<stageThreshold>-1.400384e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 132 5.810943e-02</internalNodes>
<leafValues>-3.418700e-01 5.237972e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 133 -5.282566e-02</internalNodes>
<leafValues>3.049468e-01 -3.882322e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 134 -2.323697e-02</internalNodes>
<leafValues>1.535047e-01 -3.785160e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 135 1.819869e-03</internalNodes>
<leafValues>-2.891265e-01 1.731645e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 136 2.594892e-03</internalNodes>
<leafValues>1.346671e-01 -2.847869e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 137 7.072389e-03</internalNodes>
<leafValues>-5.068944e-01 7.452438e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 138 -3.927269e-02</internalNodes>
<leafValues>-5.646051e-01 5.519558e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 139 -2.065828e-02</internalNodes>
<leafValues>-4.038059e-01 6.947120e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 140 1.106249e-01</internalNodes>
<leafValues>4.753096e-02 -6.337007e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 141 -1.160793e-02</internalNodes>
<leafValues>-5.746388e-01 3.633586e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 142 5.398879e-03</internalNodes>
<leafValues>-9.070409e-02 2.998722e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 143 -3.505213e-01</internalNodes>
<leafValues>4.936005e-01 -4.602708e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 144 4.028437e-02</internalNodes>
<leafValues>8.071534e-02 -3.269997e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 145 -6.039312e-02</internalNodes>
<leafValues>-3.647796e-01 6.118064e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 146 -1.412412e-01</internalNodes>
<leafValues>3.900716e-01 -5.995500e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 147 -3.507987e-03</internalNodes>
<leafValues>-3.855979e-01 5.335872e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 148 1.266036e-02</internalNodes>
<leafValues>5.405697e-02 -3.731285e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 149 -5.804738e-01</internalNodes>
<leafValues>-4.207479e-01 4.585385e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 150 -4.760472e-03</internalNodes>
<leafValues>2.829691e-01 -8.557094e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 151 2.573561e-02</internalNodes>
<leafValues>-1.261358e-01 1.797901e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 152 -5.115914e-02</internalNodes>
<leafValues>-6.976309e-01 2.884515e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 153 3.961909e-02</internalNodes>
<leafValues>6.286062e-02 -2.951135e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 154 -3.108053e-02</internalNodes>
<leafValues>3.280069e-01 -5.324837e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 155 -4.525249e-03</internalNodes>
<leafValues>-1.576297e-01 1.229009e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 156 3.695988e-03</internalNodes>
<leafValues>4.833214e-02 -3.766123e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 157 -3.112942e-04</internalNodes>
<leafValues>1.296348e-01 -1.305412e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 158 1.228566e-01</internalNodes>
<leafValues>3.646443e-02 -4.418470e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 159 -2.923847e-03</internalNodes>
<leafValues>-3.539807e-01 3.945943e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 160 6.508874e-05</internalNodes>
<leafValues>-1.331661e-01 1.064539e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 161 2.953547e-03</internalNodes>
<leafValues>6.825981e-02 -2.124659e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 162 -1.624043e-02</internalNodes>
<leafValues>2.154251e-01 -7.052428e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 163 2.879328e-02</internalNodes>
<leafValues>1.176513e-01 -1.290397e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 164 1.553012e-01</internalNodes>
<leafValues>-3.279646e-02 4.076815e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 165 -1.888361e-02</internalNodes>
<leafValues>-3.438523e-01 4.733459e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 166 4.215594e-01</internalNodes>
<leafValues>-3.086386e-02 5.009958e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 167 -2.208015e-01</internalNodes>
<leafValues>3.436401e-01 -3.411438e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 168 -3.335173e-01</internalNodes>
<leafValues>-6.118986e-01 2.076957e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 169 5.810943e-02</internalNodes>
<leafValues>6.930894e-02 -1.888326e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 170 4.040123e-02</internalNodes>
<leafValues>-6.858719e-02 2.412089e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 171 1.318213e-01</internalNodes>
<leafValues>3.629462e-02 -4.171977e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 172 -1.104162e-02</internalNodes>
<leafValues>-7.559125e-01 1.423062e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 173 -9.958310e-02</internalNodes>
<leafValues>-4.459694e-01 2.491304e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 174 1.672136e-02</internalNodes>
<leafValues>1.256650e-01 -1.039201e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 175 5.219488e-02</internalNodes>
<leafValues>-3.976730e-02 4.230397e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 176 -5.382817e-02</internalNodes>
<leafValues>-2.796383e-01 4.191603e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 177 -3.427267e-07</internalNodes>
<leafValues>-4.209239e-01 2.532069e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 178 1.869624e-01</internalNodes>
<leafValues>2.237380e-02 -4.910806e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 179 -3.206154e-04</internalNodes>
<leafValues>-2.251911e-01 5.169274e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 180 2.803211e-01</internalNodes>
<leafValues>-1.988902e-02 5.635270e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 181 -4.314643e-02</internalNodes>
<leafValues>-6.389059e-01 1.851527e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 182 2.811548e-02</internalNodes>
<leafValues>-3.119331e-02 3.314314e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 183 0.000000e+00</internalNodes>
<leafValues>9.941884e-02 -1.016786e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 184 1.155142e-03</internalNodes>
<leafValues>3.484014e-02 -3.093203e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 185 3.404321e-01</internalNodes>
<leafValues>2.790110e-02 -3.480670e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 186 5.419087e-01</internalNodes>
<leafValues>-1.983906e-02 6.160915e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 187 2.328617e-01</internalNodes>
<leafValues>5.492968e-02 -2.329222e-01</leafValues>
</_>
</weakClassifiers>
</_>
</stages>
<features>
<_>
<rects>
<_>10 9 5 9 -1.</_>
<_>10 12 5 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 0 18 15 -1.</_>
<_>7 5 6 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>7 7 6 7 -1.</_>
<_>9 7 2 7 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 0 14 20 -1.</_>
<_>6 0 7 10 2.</_>
<_>13 10 7 10 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 1 20 10 -1.</_>
<_>0 1 10 5 2.</_>
<_>10 6 10 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 0 12 15 -1.</_>
<_>4 5 12 5 3.</_>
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
<_>2 7 14 12 -1.</_>
<_>2 11 14 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 7 12 10 -1.</_>
<_>0 7 6 5 2.</_>
<_>6 12 6 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 17 6 -1.</_>
<_>0 2 17 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 4 14 16 -1.</_>
<_>6 4 7 8 2.</_>
<_>13 12 7 8 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 4 2 3 -1.</_>
<_>10 5 2 1 3.</_>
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
<_>0 2 20 12 -1.</_>
<_>0 2 10 6 2.</_>
<_>10 8 10 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 1 3 15 -1.</_>
<_>10 6 3 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 8 13 6 -1.</_>
<_>5 10 13 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 3 9 12 -1.</_>
<_>8 7 3 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>5 8 10 9 -1.</_>
<_>5 11 10 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 6 14 14 -1.</_>
<_>0 6 7 7 2.</_>
<_>7 13 7 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 0 14 20 -1.</_>
<_>6 0 7 10 2.</_>
<_>13 10 7 10 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 9 9 5 -1.</_>
<_>13 9 3 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>9 2 3 4 -1.</_>
<_>9 4 3 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 15 9 -1.</_>
<_>0 3 15 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 11 12 4 -1.</_>
<_>4 11 4 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>8 0 6 2 -1.</_>
<_>8 1 6 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 8 18 12 -1.</_>
<_>8 12 6 4 9.</_>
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
<_>0 0 20 14 -1.</_>
<_>0 0 10 7 2.</_>
<_>10 7 10 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 20 8 -1.</_>
<_>0 0 10 4 2.</_>
<_>10 4 10 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 9 14 10 -1.</_>
<_>2 14 14 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 5 14 4 -1.</_>
<_>0 5 7 2 2.</_>
<_>7 7 7 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 0 6 2 -1.</_>
<_>8 1 6 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 1 9 15 -1.</_>
<_>9 6 3 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>11 6 6 12 -1.</_>
<_>13 10 2 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>7 0 7 6 -1.</_>
<_>7 3 7 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 1 6 15 -1.</_>
<_>6 6 6 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 0 13 6 -1.</_>
<_>4 2 13 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 11 9 8 -1.</_>
<_>4 11 3 8 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 8 8 12 -1.</_>
<_>3 8 4 6 2.</_>
<_>7 14 4 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>14 11 6 9 -1.</_>
<_>17 11 3 9 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 12 18 4 -1.</_>
<_>6 12 6 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>8 4 3 3 -1.</_>
<_>8 5 3 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>14 6 6 7 -1.</_>
<_>16 6 2 7 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 1 20 9 -1.</_>
<_>0 4 20 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 8 6 4 -1.</_>
<_>1 8 3 2 2.</_>
<_>4 10 3 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>3 0 17 3 -1.</_>
<_>3 1 17 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>12 1 8 18 -1.</_>
<_>12 1 4 9 2.</_>
<_>16 10 4 9 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 2 20 8 -1.</_>
<_>0 2 10 4 2.</_>
<_>10 6 10 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 6 8 4 -1.</_>
<_>4 6 4 2 2.</_>
<_>8 8 4 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 16 2 2 -1.</_>
<_>10 16 1 1 2.</_>
<_>11 17 1 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 16 2 2 -1.</_>
<_>10 16 1 1 2.</_>
<_>11 17 1 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 4 6 6 -1.</_>
<_>3 4 2 6 3.</_>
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
<_>6 1 9 15 -1.</_>
<_>9 6 3 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 9 3 6 -1.</_>
<_>0 12 3 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 2 18 18 -1.</_>
<_>2 2 9 9 2.</_>
<_>11 11 9 9 2.</_>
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
<_>1 7 16 12 -1.</_>
<_>1 11 16 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 6 14 10 -1.</_>
<_>0 6 7 5 2.</_>
<_>7 11 7 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 1 20 6 -1.</_>
<_>0 3 20 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>9 0 2 9 -1.</_>
<_>9 3 2 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 5 14 12 -1.</_>
<_>6 5 7 6 2.</_>
<_>13 11 7 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 0 18 20 -1.</_>
<_>7 0 6 20 3.</_>
</rects>
</_>
<_>
<rects>
<_>9 3 6 12 -1.</_>
<_>9 3 3 6 2.</_>
<_>12 9 3 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 2 10 18 -1.</_>
<_>5 11 10 9 2.</_>
</rects>
</_>
<_>
<rects>
<_>9 3 3 3 -1.</_>
<_>9 4 3 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 2 20 12 -1.</_>
<_>0 2 10 6 2.</_>
<_>10 8 10 6 2.</_>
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
<_>0 3 18 15 -1.</_>
<_>6 3 6 15 3.</_>
</rects>
</_>
<_>
<rects>
<_>10 0 6 4 -1.</_>
<_>10 2 6 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 5 20 6 -1.</_>
<_>0 5 10 3 2.</_>
<_>10 8 10 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 11 2 4 -1.</_>
<_>4 13 2 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 1 3 18 -1.</_>
<_>9 7 1 6 9.</_>
</rects>
</_>
<_>
<rects>
<_>12 6 4 9 -1.</_>
<_>12 9 4 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 2 16 6 -1.</_>
<_>0 2 8 3 2.</_>
<_>8 5 8 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 11 18 8 -1.</_>
<_>8 11 6 8 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 12 9 4 -1.</_>
<_>9 12 3 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 1 8 18 -1.</_>
<_>0 1 4 9 2.</_>
<_>4 10 4 9 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 0 7 3 -1.</_>
<_>5 1 7 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 0 7 3 -1.</_>
<_>5 1 7 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 8 12 12 -1.</_>
<_>10 12 4 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 5 8 10 -1.</_>
<_>0 10 8 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 16 12 2 -1.</_>
<_>4 16 6 1 2.</_>
<_>10 17 6 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 8 16 12 -1.</_>
<_>2 8 8 6 2.</_>
<_>10 14 8 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>17 8 3 8 -1.</_>
<_>17 12 3 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 1 18 18 -1.</_>
<_>2 7 18 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 9 14 6 -1.</_>
<_>4 11 14 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 5 4 6 -1.</_>
<_>0 7 4 2 3.</_>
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
<_>5 6 10 6 -1.</_>
<_>5 8 10 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 10 9 6 -1.</_>
<_>4 10 3 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 13 15 3 -1.</_>
<_>10 13 5 3 3.</_>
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
<_>0 2 20 6 -1.</_>
<_>0 2 10 3 2.</_>
<_>10 5 10 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 3 8 14 -1.</_>
<_>0 3 4 7 2.</_>
<_>4 10 4 7 2.</_>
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
<_>1 0 18 2 -1.</_>
<_>1 0 9 1 2.</_>
<_>10 1 9 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>13 3 2 3 -1.</_>
<_>13 4 2 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 0 13 15 -1.</_>
<_>2 5 13 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 1 18 3 -1.</_>
<_>1 2 18 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 0 18 16 -1.</_>
<_>7 0 6 16 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 13 18 3 -1.</_>
<_>7 14 6 1 9.</_>
</rects>
</_>
<_>
<rects>
<_>14 0 3 18 -1.</_>
<_>15 6 1 6 9.</_>
</rects>
</_>
<_>
<rects>
<_>8 3 3 6 -1.</_>
<_>9 5 1 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 8 20 10 -1.</_>
<_>0 8 10 5 2.</_>
<_>10 13 10 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 8 18 12 -1.</_>
<_>2 8 9 6 2.</_>
<_>11 14 9 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 7 11 6 -1.</_>
<_>5 9 11 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 2 18 15 -1.</_>
<_>7 7 6 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 19 3 -1.</_>
<_>0 1 19 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 2 17 2 -1.</_>
<_>2 3 17 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 12 6 8 -1.</_>
<_>6 12 3 4 2.</_>
<_>9 16 3 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 4 9 7 -1.</_>
<_>9 4 3 7 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 7 6 13 -1.</_>
<_>9 7 2 13 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 8 18 9 -1.</_>
<_>8 8 6 9 3.</_>
</rects>
</_>
<_>
<rects>
<_>13 5 6 12 -1.</_>
<_>13 5 3 6 2.</_>
<_>16 11 3 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>15 11 4 6 -1.</_>
<_>15 11 2 3 2.</_>
<_>17 14 2 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 20 14 -1.</_>
<_>0 0 10 7 2.</_>
<_>10 7 10 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 16 9 3 -1.</_>
<_>13 17 3 1 9.</_>
</rects>
</_>
<_>
<rects>
<_>6 1 8 8 -1.</_>
<_>6 1 4 4 2.</_>
<_>10 5 4 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 7 18 8 -1.</_>
<_>1 7 9 4 2.</_>
<_>10 11 9 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 7 15 9 -1.</_>
<_>1 10 15 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>8 0 6 6 -1.</_>
<_>8 2 6 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 10 10 6 -1.</_>
<_>4 12 10 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 10 17 9 -1.</_>
<_>2 13 17 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 5 20 10 -1.</_>
<_>0 10 20 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 2 8 9 -1.</_>
<_>0 5 8 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 9 18 2 -1.</_>
<_>8 9 6 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>8 0 6 6 -1.</_>
<_>8 2 6 2 3.</_>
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
<_>0 1 18 13 -1.</_>
<_>6 1 6 13 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 2 8 18 -1.</_>
<_>0 2 4 9 2.</_>
<_>4 11 4 9 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 8 12 2 -1.</_>
<_>4 9 12 1 2.</_>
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
<_>3 7 7 12 -1.</_>
<_>3 11 7 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 6 14 12 -1.</_>
<_>0 6 7 6 2.</_>
<_>7 12 7 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>9 10 6 8 -1.</_>
<_>9 10 3 4 2.</_>
<_>12 14 3 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 0 6 9 -1.</_>
<_>7 3 6 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>9 0 6 15 -1.</_>
<_>9 5 6 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>17 7 3 8 -1.</_>
<_>17 11 3 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 4 6 10 -1.</_>
<_>6 4 3 5 2.</_>
<_>9 9 3 5 2.</_>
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
<_>8 0 3 6 -1.</_>
<_>9 2 1 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>13 8 4 4 -1.</_>
<_>13 8 2 2 2.</_>
<_>15 10 2 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 9 18 10 -1.</_>
<_>1 14 18 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 8 18 12 -1.</_>
<_>7 12 6 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 8 4 12 -1.</_>
<_>0 12 4 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 8 6 9 -1.</_>
<_>4 11 2 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>5 2 10 2 -1.</_>
<_>5 2 5 1 2.</_>
<_>10 3 5 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 2 14 4 -1.</_>
<_>2 2 7 2 2.</_>
<_>9 4 7 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 2 18 18 -1.</_>
<_>8 8 6 6 9.</_>
</rects>
</_>
<_>
<rects>
<_>7 8 5 2 -1.</_>
<_>7 9 5 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 7 8 6 -1.</_>
<_>5 9 8 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 2 14 6 -1.</_>
<_>4 2 7 3 2.</_>
<_>11 5 7 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 9 12 10 -1.</_>
<_>12 9 4 10 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 5 6 15 -1.</_>
<_>9 5 2 15 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 12 9 6 -1.</_>
<_>8 12 3 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 1 7 3 -1.</_>
<_>6 2 7 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>14 1 2 13 -1.</_>
<_>15 1 1 13 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 11 18 8 -1.</_>
<_>6 11 6 8 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 1 7 3 -1.</_>
<_>6 2 7 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 6 8 2 -1.</_>
<_>2 6 4 1 2.</_>
<_>6 7 4 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 18 6 2 -1.</_>
<_>10 19 6 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>3 12 13 2 -1.</_>
<_>3 13 13 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 9 18 -1.</_>
<_>3 6 3 6 9.</_>
</rects>
</_>
<_>
<rects>
<_>4 8 16 12 -1.</_>
<_>4 12 16 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 16 14 4 -1.</_>
<_>0 16 7 2 2.</_>
<_>7 18 7 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 9 18 -1.</_>
<_>3 6 3 6 9.</_>
</rects>
</_>
<_>
<rects>
<_>8 9 12 6 -1.</_>
<_>12 11 4 2 9.</_>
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
<_>4 8 12 3 -1.</_>
<_>8 9 4 1 9.</_>
</rects>
</_>
<_>
<rects>
<_>8 2 6 18 -1.</_>
<_>10 2 2 18 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 10 15 6 -1.</_>
<_>10 12 5 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 13 2 -1.</_>
<_>0 1 13 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 10 12 4 -1.</_>
<_>11 10 6 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>11 0 9 15 -1.</_>
<_>14 5 3 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>11 2 9 6 -1.</_>
<_>14 2 3 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 10 12 10 -1.</_>
<_>6 10 6 5 2.</_>
<_>12 15 6 5 2.</_>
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
<_>0 7 20 12 -1.</_>
<_>0 7 10 6 2.</_>
<_>10 13 10 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>11 2 2 2 -1.</_>
<_>11 2 1 1 2.</_>
<_>12 3 1 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>3 7 12 6 -1.</_>
<_>7 9 4 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>6 0 3 9 -1.</_>
<_>7 3 1 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>4 5 6 12 -1.</_>
<_>4 5 3 6 2.</_>
<_>7 11 3 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 6 2 2 -1.</_>
<_>1 6 1 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 14 3 1 -1.</_>
<_>1 14 1 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 3 18 11 -1.</_>
<_>6 3 6 11 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 3 15 9 -1.</_>
<_>8 6 5 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 1 20 12 -1.</_>
<_>0 5 20 4 3.</_>
</rects>
</_>
</features>
</cascade>
</opencv_storage>
