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
<stageThreshold>-1.579211e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 0 -1.207354e-01</internalNodes>
<leafValues>6.661108e-01 -7.835070e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 1 -3.729201e-02</internalNodes>
<leafValues>5.655403e-01 -3.946331e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 2 4.507396e-02</internalNodes>
<leafValues>1.409739e-01 -8.283831e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 3 8.250325e-04</internalNodes>
<leafValues>2.197275e-01 -4.116673e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 4 -2.323661e-02</internalNodes>
<leafValues>3.704829e-01 -2.740603e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 5 -2.393614e-02</internalNodes>
<leafValues>-6.492468e-01 1.437831e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>10</maxWeakCount>
<stageThreshold>-1.375079e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 6 -6.251122e-02</internalNodes>
<leafValues>5.364243e-01 -7.340751e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 7 5.536170e-02</internalNodes>
<leafValues>-5.075396e-01 4.513643e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 8 1.291323e-02</internalNodes>
<leafValues>1.664757e-01 -5.059448e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 9 -8.557255e-02</internalNodes>
<leafValues>3.295986e-01 -2.764510e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 10 -1.119994e-02</internalNodes>
<leafValues>-6.819132e-01 1.344610e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 11 2.415664e-05</internalNodes>
<leafValues>8.830506e-02 -6.107125e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 12 -8.115863e-04</internalNodes>
<leafValues>-3.339445e-01 1.554492e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 13 1.275221e-02</internalNodes>
<leafValues>1.289352e-01 -4.041670e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 14 3.903752e-03</internalNodes>
<leafValues>7.986090e-02 -5.825307e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 15 9.054086e-03</internalNodes>
<leafValues>8.861734e-02 -4.469834e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>16</maxWeakCount>
<stageThreshold>-1.283677e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 16 -3.414063e-01</internalNodes>
<leafValues>5.078194e-01 -5.453034e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 17 -1.335611e-02</internalNodes>
<leafValues>2.658427e-01 -4.933649e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 18 -8.752985e-02</internalNodes>
<leafValues>-8.444730e-01 1.271227e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 19 0.000000e+00</internalNodes>
<leafValues>-4.714575e-01 1.478147e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 20 -4.548932e-02</internalNodes>
<leafValues>-5.996267e-01 1.021889e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 21 -3.107730e-02</internalNodes>
<leafValues>4.026133e-01 -1.664932e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 22 -9.956621e-03</internalNodes>
<leafValues>2.312492e-01 -2.644382e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 23 3.411384e-02</internalNodes>
<leafValues>1.662559e-01 -4.842973e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 24 -1.377299e-01</internalNodes>
<leafValues>3.901059e-01 -1.375537e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 25 6.605126e-04</internalNodes>
<leafValues>8.990862e-02 -6.070578e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 26 1.242282e-02</internalNodes>
<leafValues>6.820560e-02 -6.945549e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 27 -3.721074e-03</internalNodes>
<leafValues>3.851067e-01 -1.255714e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 28 9.047165e-03</internalNodes>
<leafValues>-1.571714e-01 2.655174e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 29 -6.033906e-03</internalNodes>
<leafValues>-5.838215e-01 8.249024e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 30 -1.250736e-01</internalNodes>
<leafValues>-7.167298e-01 5.316253e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 31 3.030285e-01</internalNodes>
<leafValues>-7.596397e-02 5.722616e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>24</maxWeakCount>
<stageThreshold>-1.458017e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 32 4.107080e-02</internalNodes>
<leafValues>-4.951638e-01 4.489130e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 33 -7.243966e-02</internalNodes>
<leafValues>2.889976e-01 -5.363933e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 34 -5.981258e-03</internalNodes>
<leafValues>2.386135e-01 -3.287862e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 35 -3.688217e-03</internalNodes>
<leafValues>-6.449006e-01 1.157141e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 36 8.509078e-02</internalNodes>
<leafValues>8.732127e-02 -6.502405e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 37 -4.266300e-02</internalNodes>
<leafValues>1.264319e-01 -4.766250e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 38 1.144551e-02</internalNodes>
<leafValues>6.767530e-02 -5.893105e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 39 9.567785e-02</internalNodes>
<leafValues>7.963005e-02 -5.279626e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 40 -9.694623e-03</internalNodes>
<leafValues>3.043168e-01 -1.517419e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 41 0.000000e+00</internalNodes>
<leafValues>-3.088160e-01 1.734884e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 42 -4.469864e-02</internalNodes>
<leafValues>-7.737507e-01 4.571082e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 43 2.905726e-07</internalNodes>
<leafValues>-2.943276e-01 1.407205e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 44 -6.798693e-02</internalNodes>
<leafValues>-6.309142e-01 5.610437e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 45 1.159613e-02</internalNodes>
<leafValues>3.973252e-02 -6.915179e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 46 1.486045e-01</internalNodes>
<leafValues>5.464938e-02 -5.421323e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 47 -3.485410e-02</internalNodes>
<leafValues>-5.741155e-01 4.640432e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 48 -5.427523e-02</internalNodes>
<leafValues>1.081526e-01 -2.894303e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 49 1.074007e-02</internalNodes>
<leafValues>-9.326949e-02 3.540532e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 50 7.990126e-03</internalNodes>
<leafValues>1.409474e-01 -2.211584e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 51 2.992756e-01</internalNodes>
<leafValues>-5.090206e-02 6.380855e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 52 -1.175156e-02</internalNodes>
<leafValues>-6.488271e-01 4.865997e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 53 -7.198983e-04</internalNodes>
<leafValues>-3.252026e-01 8.202034e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 54 1.147868e-01</internalNodes>
<leafValues>-4.400483e-02 7.324247e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 55 -2.930658e-03</internalNodes>
<leafValues>2.467726e-01 -1.183952e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>32</maxWeakCount>
<stageThreshold>-1.313448e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 56 -2.094538e-02</internalNodes>
<leafValues>3.468028e-01 -5.565099e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 57 1.637940e-01</internalNodes>
<leafValues>-3.637909e-01 3.820149e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 58 5.291790e-03</internalNodes>
<leafValues>1.599436e-01 -4.116214e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 59 -1.279392e-01</internalNodes>
<leafValues>3.139284e-01 -2.248771e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 60 -1.107040e-02</internalNodes>
<leafValues>1.497753e-01 -4.314394e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 61 6.494652e-02</internalNodes>
<leafValues>1.134447e-01 -5.293242e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 62 -1.778847e-03</internalNodes>
<leafValues>-4.365209e-01 9.757380e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 63 3.469934e-03</internalNodes>
<leafValues>9.632684e-02 -3.824908e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 64 1.390448e-02</internalNodes>
<leafValues>-9.838521e-02 4.207248e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 65 5.167570e-02</internalNodes>
<leafValues>5.608473e-02 -7.250387e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 66 3.064094e-03</internalNodes>
<leafValues>-1.658384e-01 2.182319e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 67 3.081044e-02</internalNodes>
<leafValues>5.190517e-02 -6.458420e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 68 -4.560087e-02</internalNodes>
<leafValues>2.863915e-01 -1.174315e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 69 2.371766e-02</internalNodes>
<leafValues>7.471005e-02 -4.868358e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 70 4.583088e-03</internalNodes>
<leafValues>7.866468e-02 -4.207377e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 71 -2.484007e-02</internalNodes>
<leafValues>4.135546e-01 -8.623745e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 72 -7.852994e-02</internalNodes>
<leafValues>-6.832908e-01 5.505951e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 73 3.081575e-01</internalNodes>
<leafValues>4.432490e-02 -6.188305e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 74 1.471200e-02</internalNodes>
<leafValues>9.557945e-02 -3.306006e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 75 3.172576e-02</internalNodes>
<leafValues>-1.058964e-01 2.784159e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 76 -5.379454e-03</internalNodes>
<leafValues>1.473656e-01 -1.732702e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 77 -1.164024e-02</internalNodes>
<leafValues>-3.161783e-01 8.916598e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 78 1.386353e-02</internalNodes>
<leafValues>9.739667e-02 -2.701503e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 79 2.657744e-02</internalNodes>
<leafValues>4.219949e-02 -5.780519e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 80 1.143466e-01</internalNodes>
<leafValues>7.583354e-02 -3.695212e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 81 4.008861e-02</internalNodes>
<leafValues>-6.922612e-02 3.580390e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 82 -9.506700e-03</internalNodes>
<leafValues>-2.108229e-01 1.147777e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 83 -4.387670e-02</internalNodes>
<leafValues>5.119618e-01 -4.845537e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 84 5.379641e-03</internalNodes>
<leafValues>4.231917e-02 -5.417096e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 85 -7.731842e-03</internalNodes>
<leafValues>2.001770e-01 -1.181042e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 86 -2.584354e-02</internalNodes>
<leafValues>-5.514132e-01 3.554133e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 87 -1.300421e-01</internalNodes>
<leafValues>-6.857468e-01 2.431044e-02</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>44</maxWeakCount>
<stageThreshold>-1.494107e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 88 -3.750870e-02</internalNodes>
<leafValues>2.534070e-01 -6.034474e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 89 2.125899e-01</internalNodes>
<leafValues>-2.813326e-01 3.475142e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 90 3.576279e-07</internalNodes>
<leafValues>-3.151149e-01 2.201543e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 91 4.230703e-03</internalNodes>
<leafValues>1.133175e-01 -5.041285e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 92 -9.896388e-03</internalNodes>
<leafValues>1.647910e-01 -3.024652e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 93 -2.872856e-02</internalNodes>
<leafValues>-5.127470e-01 8.200612e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 94 -9.028511e-02</internalNodes>
<leafValues>-5.551516e-01 6.738810e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 95 -9.498686e-02</internalNodes>
<leafValues>8.873044e-02 -3.894888e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 96 1.079038e-02</internalNodes>
<leafValues>1.700061e-01 -2.379898e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 97 8.808106e-03</internalNodes>
<leafValues>1.013349e-01 -3.250085e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 98 -6.915161e-03</internalNodes>
<leafValues>1.774435e-01 -1.522217e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 99 -8.551800e-05</internalNodes>
<leafValues>1.693207e-01 -1.755050e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 100 5.540533e-03</internalNodes>
<leafValues>6.167896e-02 -4.308037e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 101 2.826506e-03</internalNodes>
<leafValues>-1.579051e-01 1.772159e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 102 2.317391e-03</internalNodes>
<leafValues>8.221508e-02 -2.838131e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 103 -3.277225e-04</internalNodes>
<leafValues>-2.846413e-01 7.830473e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 104 2.517002e-01</internalNodes>
<leafValues>3.681608e-02 -5.757902e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 105 -6.059627e-03</internalNodes>
<leafValues>-5.046480e-01 4.080036e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 106 -9.066680e-01</internalNodes>
<leafValues>4.575256e-01 -4.913003e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 107 -8.422928e-02</internalNodes>
<leafValues>-6.799051e-01 3.439097e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 108 -1.526435e-01</internalNodes>
<leafValues>-6.547834e-01 2.230521e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 109 -9.722292e-03</internalNodes>
<leafValues>1.494026e-01 -1.204205e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 110 3.281231e-03</internalNodes>
<leafValues>6.071337e-02 -3.165051e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 111 1.185346e-01</internalNodes>
<leafValues>5.918866e-02 -3.128139e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 112 -8.683646e-02</internalNodes>
<leafValues>-6.547726e-01 2.807347e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 113 -1.043676e-01</internalNodes>
<leafValues>-7.276285e-01 2.213151e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 114 1.872398e-04</internalNodes>
<leafValues>-1.232557e-01 1.321341e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 115 3.041931e-02</internalNodes>
<leafValues>2.592116e-02 -7.090729e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 116 1.008162e-01</internalNodes>
<leafValues>2.943329e-02 -5.344817e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 117 -1.686490e-02</internalNodes>
<leafValues>3.478059e-01 -6.093347e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 118 -2.625444e-02</internalNodes>
<leafValues>-5.235235e-01 4.022181e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 119 1.167504e-01</internalNodes>
<leafValues>-5.006493e-02 3.264148e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 120 8.469634e-03</internalNodes>
<leafValues>-7.828157e-02 1.971492e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 121 -3.160788e-02</internalNodes>
<leafValues>3.936420e-01 -4.189458e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 122 7.337359e-02</internalNodes>
<leafValues>-3.116178e-02 4.732292e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 123 -1.456900e-02</internalNodes>
<leafValues>-4.378945e-01 3.709272e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 124 -1.141926e-02</internalNodes>
<leafValues>1.998120e-01 -7.682340e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 125 9.399151e-02</internalNodes>
<leafValues>5.902743e-02 -2.840331e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 126 -2.382498e-02</internalNodes>
<leafValues>-4.413715e-01 3.720826e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 127 -1.369758e-01</internalNodes>
<leafValues>-5.809140e-01 2.260602e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 128 -3.122300e-02</internalNodes>
<leafValues>-3.506343e-01 3.773480e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 129 1.532404e-03</internalNodes>
<leafValues>-7.698958e-02 1.757157e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 130 -1.589566e-03</internalNodes>
<leafValues>-4.374177e-01 3.347709e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 131 -1.393545e-02</internalNodes>
<leafValues>9.404157e-02 -1.447536e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>56</maxWeakCount>
<stageThreshold>-1.267091e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 132 8.284869e-02</internalNodes>
<leafValues>-3.292430e-01 3.706689e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 133 -2.577754e-02</internalNodes>
<leafValues>3.179255e-01 -3.189563e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 134 -2.714603e-02</internalNodes>
<leafValues>1.310818e-01 -3.432837e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 135 0.000000e+00</internalNodes>
<leafValues>1.725650e-01 -2.398503e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 136 -1.008013e-01</internalNodes>
<leafValues>-5.639930e-01 6.507042e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 137 -7.629395e-06</internalNodes>
<leafValues>6.080053e-02 -4.806895e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 138 5.727815e-03</internalNodes>
<leafValues>1.135995e-01 -2.311671e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 139 1.305535e-04</internalNodes>
<leafValues>-1.821818e-01 1.575835e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 140 -3.424776e-02</internalNodes>
<leafValues>-5.745873e-01 4.540503e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 141 -9.300348e-02</internalNodes>
<leafValues>-5.910161e-01 3.405599e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 142 4.777111e-03</internalNodes>
<leafValues>5.255717e-02 -4.172092e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 143 -6.785362e-03</internalNodes>
<leafValues>1.763707e-01 -1.566286e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 144 3.553532e-02</internalNodes>
<leafValues>3.587730e-02 -7.599740e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 145 -6.970692e-02</internalNodes>
<leafValues>2.438638e-01 -1.014811e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 146 7.958938e-02</internalNodes>
<leafValues>4.830675e-02 -5.221744e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 147 3.625045e-01</internalNodes>
<leafValues>2.904673e-02 -7.414189e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 148 1.005883e-02</internalNodes>
<leafValues>7.515480e-02 -3.070861e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 149 -1.194815e-03</internalNodes>
<leafValues>-2.405494e-01 9.570560e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 150 -3.039066e-02</internalNodes>
<leafValues>3.174312e-01 -6.354477e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 151 3.099617e-02</internalNodes>
<leafValues>-1.251894e-01 1.867975e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 152 -1.468897e-02</internalNodes>
<leafValues>-5.257055e-01 4.907429e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 153 7.927024e-02</internalNodes>
<leafValues>-5.023855e-02 4.742092e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 154 4.291592e-02</internalNodes>
<leafValues>3.311175e-02 -7.181061e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 155 -1.621005e-02</internalNodes>
<leafValues>-5.170721e-01 3.392239e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 156 -7.166847e-02</internalNodes>
<leafValues>-8.868287e-01 1.853807e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 157 2.490285e-02</internalNodes>
<leafValues>1.637383e-02 -7.888158e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 158 -1.490906e-02</internalNodes>
<leafValues>1.232098e-01 -1.391763e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 159 -1.847310e-02</internalNodes>
<leafValues>1.710969e-01 -9.776824e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 160 -5.258376e-02</internalNodes>
<leafValues>-7.637898e-01 2.143048e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 161 1.757731e-02</internalNodes>
<leafValues>1.122747e-01 -1.372326e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 162 -3.468255e-02</internalNodes>
<leafValues>1.569444e-01 -1.099306e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 163 7.223200e-02</internalNodes>
<leafValues>5.622593e-02 -3.464347e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 164 -1.894796e-01</internalNodes>
<leafValues>5.760283e-01 -3.208755e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 165 5.736448e-03</internalNodes>
<leafValues>-1.530605e-01 1.095819e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 166 -2.175329e-02</internalNodes>
<leafValues>-2.351287e-01 6.895047e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 167 -1.078280e-02</internalNodes>
<leafValues>1.595452e-01 -9.891893e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 168 -1.707712e-02</internalNodes>
<leafValues>3.648231e-01 -4.439023e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 169 5.398784e-02</internalNodes>
<leafValues>2.136031e-02 -7.937299e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 170 0.000000e+00</internalNodes>
<leafValues>9.475603e-02 -1.586232e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 171 -1.128798e-01</internalNodes>
<leafValues>-6.932673e-01 2.007447e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 172 4.905689e-02</internalNodes>
<leafValues>7.780081e-02 -1.961197e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 173 -2.142587e-02</internalNodes>
<leafValues>-2.781448e-01 5.143383e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 174 -2.536349e-02</internalNodes>
<leafValues>-3.063061e-01 4.542419e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 175 -8.824124e-04</internalNodes>
<leafValues>-3.459313e-01 3.794632e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 176 1.483433e-02</internalNodes>
<leafValues>-8.248340e-02 1.636238e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 177 8.901899e-03</internalNodes>
<leafValues>-8.657627e-02 1.895115e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 178 -2.935300e-02</internalNodes>
<leafValues>-7.505205e-01 1.971254e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 179 1.942737e-01</internalNodes>
<leafValues>4.461690e-02 -2.851313e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 180 -4.243728e-02</internalNodes>
<leafValues>-6.359226e-01 2.250445e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 181 -7.468028e-02</internalNodes>
<leafValues>-7.529956e-01 1.434767e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 182 0.000000e+00</internalNodes>
<leafValues>1.139942e-01 -1.186639e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 183 1.752959e-03</internalNodes>
<leafValues>-1.295312e-01 9.110067e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 184 4.839270e-02</internalNodes>
<leafValues>-2.425895e-02 5.441628e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 185 2.207648e-02</internalNodes>
<leafValues>4.596040e-02 -3.089133e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 186 3.856407e-04</internalNodes>
<leafValues>5.927130e-02 -1.863258e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 187 8.070087e-03</internalNodes>
<leafValues>-4.519027e-02 2.693571e-01</leafValues>
</_>
</weakClassifiers>
</_>
</stages>
<features>
<_>
<rects>
<_>6 2 11 15 -1.</_>
<_>6 7 11 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 8 12 2 -1.</_>
<_>10 8 6 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 1 10 18 -1.</_>
<_>6 7 10 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 1 5 9 -1.</_>
<_>4 4 5 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 7 11 6 -1.</_>
<_>3 9 11 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 5 3 12 -1.</_>
<_>5 9 1 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>5 5 12 9 -1.</_>
<_>5 8 12 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 8 10 12 -1.</_>
<_>4 8 5 6 2.</_>
<_>9 14 5 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 0 7 12 -1.</_>
<_>1 4 7 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 6 12 7 -1.</_>
<_>11 6 6 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 17 20 2 -1.</_>
<_>0 18 20 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 3 10 12 -1.</_>
<_>4 7 10 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 6 4 -1.</_>
<_>3 0 3 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 6 18 9 -1.</_>
<_>8 9 6 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>2 5 8 3 -1.</_>
<_>2 6 8 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>9 13 4 6 -1.</_>
<_>9 15 4 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>8 2 12 15 -1.</_>
<_>12 7 4 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>3 7 12 6 -1.</_>
<_>3 9 12 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 2 4 18 -1.</_>
<_>3 8 4 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 2 4 18 -1.</_>
<_>7 2 2 9 2.</_>
<_>9 11 2 9 2.</_>
</rects>
</_>
<_>
<rects>
<_>3 14 13 6 -1.</_>
<_>3 17 13 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 0 16 1 -1.</_>
<_>12 0 8 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 6 5 6 -1.</_>
<_>7 8 5 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 1 6 9 -1.</_>
<_>7 4 2 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>2 8 18 3 -1.</_>
<_>11 8 9 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>9 5 2 9 -1.</_>
<_>9 8 2 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 5 6 6 -1.</_>
<_>3 7 6 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>10 9 2 3 -1.</_>
<_>10 10 2 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 9 20 2 -1.</_>
<_>0 9 10 1 2.</_>
<_>10 10 10 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 18 8 2 -1.</_>
<_>7 19 8 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 5 11 9 -1.</_>
<_>0 8 11 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 0 14 20 -1.</_>
<_>1 0 7 10 2.</_>
<_>8 10 7 10 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 9 10 8 -1.</_>
<_>4 9 5 4 2.</_>
<_>9 13 5 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 5 16 9 -1.</_>
<_>1 8 16 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>11 0 9 10 -1.</_>
<_>14 0 3 10 3.</_>
</rects>
</_>
<_>
<rects>
<_>11 17 7 2 -1.</_>
<_>11 18 7 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 0 12 9 -1.</_>
<_>2 3 12 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 2 19 8 -1.</_>
<_>1 6 19 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 2 4 9 -1.</_>
<_>2 5 4 3 3.</_>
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
<_>12 16 8 2 -1.</_>
<_>16 16 4 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 4 17 -1.</_>
<_>2 0 2 17 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 5 6 6 -1.</_>
<_>5 7 6 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 9 10 6 -1.</_>
<_>6 11 10 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 4 12 4 -1.</_>
<_>11 4 4 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 10 9 2 -1.</_>
<_>1 11 9 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 0 12 19 -1.</_>
<_>9 0 4 19 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 8 10 9 -1.</_>
<_>1 11 10 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 2 11 18 -1.</_>
<_>4 8 11 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 8 20 2 -1.</_>
<_>0 8 10 1 2.</_>
<_>10 9 10 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 14 16 6 -1.</_>
<_>1 16 16 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 8 16 12 -1.</_>
<_>1 8 8 6 2.</_>
<_>9 14 8 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>3 15 15 2 -1.</_>
<_>3 16 15 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>9 10 5 6 -1.</_>
<_>9 12 5 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>11 8 8 7 -1.</_>
<_>15 8 4 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>12 15 6 1 -1.</_>
<_>15 15 3 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 7 8 6 -1.</_>
<_>6 9 8 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 6 16 14 -1.</_>
<_>2 6 8 7 2.</_>
<_>10 13 8 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 2 8 9 -1.</_>
<_>1 5 8 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 8 14 6 -1.</_>
<_>11 8 7 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 5 2 9 -1.</_>
<_>10 8 2 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 11 10 9 -1.</_>
<_>7 14 10 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>8 18 12 2 -1.</_>
<_>8 18 6 1 2.</_>
<_>14 19 6 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>18 2 2 16 -1.</_>
<_>18 2 1 8 2.</_>
<_>19 10 1 8 2.</_>
</rects>
</_>
<_>
<rects>
<_>13 9 4 5 -1.</_>
<_>15 9 2 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 0 15 6 -1.</_>
<_>1 2 15 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 0 14 2 -1.</_>
<_>4 0 7 1 2.</_>
<_>11 1 7 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 2 10 6 -1.</_>
<_>2 4 10 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>13 5 6 6 -1.</_>
<_>13 7 6 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 2 7 18 -1.</_>
<_>5 8 7 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>10 14 1 6 -1.</_>
<_>10 17 1 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>11 7 3 4 -1.</_>
<_>11 9 3 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 6 6 9 -1.</_>
<_>4 9 6 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 1 18 16 -1.</_>
<_>8 1 6 16 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 14 15 6 -1.</_>
<_>1 16 15 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 15 15 3 -1.</_>
<_>10 15 5 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 8 12 3 -1.</_>
<_>4 9 12 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 6 9 9 -1.</_>
<_>3 9 3 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>11 1 9 15 -1.</_>
<_>14 1 3 15 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 8 9 4 -1.</_>
<_>0 10 9 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 3 12 9 -1.</_>
<_>5 6 4 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>7 0 10 6 -1.</_>
<_>7 0 5 3 2.</_>
<_>12 3 5 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 0 15 10 -1.</_>
<_>6 0 5 10 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 2 4 11 -1.</_>
<_>5 2 2 11 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 17 5 3 -1.</_>
<_>7 18 5 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>11 6 1 6 -1.</_>
<_>11 8 1 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 13 12 4 -1.</_>
<_>4 15 12 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 1 8 8 -1.</_>
<_>12 1 4 8 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 5 4 9 -1.</_>
<_>10 8 4 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 8 18 12 -1.</_>
<_>0 8 9 6 2.</_>
<_>9 14 9 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 18 9 -1.</_>
<_>6 0 6 9 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 4 5 6 -1.</_>
<_>3 6 5 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 7 9 6 -1.</_>
<_>3 9 9 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 16 19 4 -1.</_>
<_>1 18 19 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 4 5 15 -1.</_>
<_>5 9 5 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 3 18 12 -1.</_>
<_>8 7 6 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>2 0 10 9 -1.</_>
<_>2 3 10 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 0 4 20 -1.</_>
<_>4 10 4 10 2.</_>
</rects>
</_>
<_>
<rects>
<_>16 5 2 6 -1.</_>
<_>16 7 2 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>15 17 2 2 -1.</_>
<_>16 17 1 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>9 14 2 6 -1.</_>
<_>9 16 2 2 3.</_>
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
<_>0 4 11 3 -1.</_>
<_>0 5 11 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>10 11 3 3 -1.</_>
<_>10 12 3 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 1 15 18 -1.</_>
<_>8 1 5 18 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 18 16 2 -1.</_>
<_>3 18 8 1 2.</_>
<_>11 19 8 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 1 12 18 -1.</_>
<_>12 7 4 6 9.</_>
</rects>
</_>
<_>
<rects>
<_>2 7 9 9 -1.</_>
<_>2 10 9 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 4 9 9 -1.</_>
<_>3 7 9 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 8 15 3 -1.</_>
<_>1 9 15 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>14 1 3 8 -1.</_>
<_>15 1 1 8 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 3 12 9 -1.</_>
<_>6 6 4 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>3 0 4 12 -1.</_>
<_>3 4 4 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 6 10 14 -1.</_>
<_>7 13 10 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 2 2 12 -1.</_>
<_>3 2 1 12 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 6 10 -1.</_>
<_>0 0 3 5 2.</_>
<_>3 5 3 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 0 10 15 -1.</_>
<_>9 0 5 15 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 11 9 4 -1.</_>
<_>5 11 3 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 5 4 12 -1.</_>
<_>2 9 4 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 0 18 10 -1.</_>
<_>2 0 9 5 2.</_>
<_>11 5 9 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 5 13 6 -1.</_>
<_>2 7 13 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>9 3 10 4 -1.</_>
<_>9 3 5 2 2.</_>
<_>14 5 5 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>17 7 3 9 -1.</_>
<_>17 10 3 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>8 14 7 4 -1.</_>
<_>8 16 7 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 12 10 1 -1.</_>
<_>15 12 5 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>3 2 12 18 -1.</_>
<_>7 8 4 6 9.</_>
</rects>
</_>
<_>
<rects>
<_>6 7 3 6 -1.</_>
<_>7 9 1 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 19 9 -1.</_>
<_>0 3 19 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 1 6 14 -1.</_>
<_>9 1 2 14 3.</_>
</rects>
</_>
<_>
<rects>
<_>13 9 1 2 -1.</_>
<_>13 10 1 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>17 8 2 2 -1.</_>
<_>17 8 1 1 2.</_>
<_>18 9 1 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 7 3 6 -1.</_>
<_>11 9 1 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>6 8 10 12 -1.</_>
<_>6 8 5 6 2.</_>
<_>11 14 5 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 7 12 6 -1.</_>
<_>1 9 12 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 6 19 6 -1.</_>
<_>0 8 19 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>12 0 2 1 -1.</_>
<_>13 0 1 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 4 9 12 -1.</_>
<_>1 8 9 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 2 7 18 -1.</_>
<_>6 8 7 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>13 13 5 6 -1.</_>
<_>13 15 5 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 0 2 2 -1.</_>
<_>2 0 1 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>11 2 6 4 -1.</_>
<_>14 2 3 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 5 8 15 -1.</_>
<_>2 10 8 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>8 3 6 3 -1.</_>
<_>8 4 6 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>11 6 1 6 -1.</_>
<_>11 8 1 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 4 7 6 -1.</_>
<_>4 6 7 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>10 12 10 8 -1.</_>
<_>15 12 5 8 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 6 10 8 -1.</_>
<_>1 10 10 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 1 18 16 -1.</_>
<_>8 1 6 16 3.</_>
</rects>
</_>
<_>
<rects>
<_>13 1 6 10 -1.</_>
<_>15 1 2 10 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 0 14 4 -1.</_>
<_>3 0 7 2 2.</_>
<_>10 2 7 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>17 1 1 12 -1.</_>
<_>17 5 1 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 10 14 4 -1.</_>
<_>1 10 7 2 2.</_>
<_>8 12 7 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 18 20 2 -1.</_>
<_>0 19 20 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 0 12 6 -1.</_>
<_>7 0 6 3 2.</_>
<_>13 3 6 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 3 11 6 -1.</_>
<_>1 5 11 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>11 13 3 6 -1.</_>
<_>12 15 1 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>1 4 14 6 -1.</_>
<_>1 6 14 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 6 12 1 -1.</_>
<_>10 6 6 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 6 10 6 -1.</_>
<_>2 8 10 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 7 10 4 -1.</_>
<_>5 7 5 2 2.</_>
<_>10 9 5 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 7 3 12 -1.</_>
<_>8 11 3 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 8 6 9 -1.</_>
<_>7 11 2 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>9 5 9 9 -1.</_>
<_>12 5 3 9 3.</_>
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
<_>11 4 8 16 -1.</_>
<_>15 4 4 16 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 4 6 15 -1.</_>
<_>3 9 2 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>5 8 9 11 -1.</_>
<_>8 8 3 11 3.</_>
</rects>
</_>
<_>
<rects>
<_>17 1 1 12 -1.</_>
<_>17 5 1 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 9 18 2 -1.</_>
<_>1 10 18 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 0 14 6 -1.</_>
<_>1 2 14 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 1 6 6 -1.</_>
<_>0 1 3 3 2.</_>
<_>3 4 3 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>12 10 6 9 -1.</_>
<_>14 13 2 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>12 10 6 9 -1.</_>
<_>14 13 2 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>4 4 12 14 -1.</_>
<_>4 4 6 7 2.</_>
<_>10 11 6 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 6 12 1 -1.</_>
<_>10 6 6 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>11 0 2 2 -1.</_>
<_>11 0 1 1 2.</_>
<_>12 1 1 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 8 10 4 -1.</_>
<_>4 8 5 2 2.</_>
<_>9 10 5 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 5 8 6 -1.</_>
<_>7 7 8 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 9 6 6 -1.</_>
<_>5 11 6 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 1 18 16 -1.</_>
<_>8 1 6 16 3.</_>
</rects>
</_>
<_>
<rects>
<_>8 1 6 9 -1.</_>
<_>10 1 2 9 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 1 18 6 -1.</_>
<_>0 3 18 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>16 0 3 8 -1.</_>
<_>17 0 1 8 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 10 4 4 -1.</_>
<_>7 10 2 2 2.</_>
<_>9 12 2 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>12 9 8 6 -1.</_>
<_>12 9 4 3 2.</_>
<_>16 12 4 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>15 1 4 16 -1.</_>
<_>15 1 2 8 2.</_>
<_>17 9 2 8 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 13 2 2 -1.</_>
<_>7 13 1 1 2.</_>
<_>8 14 1 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 0 2 16 -1.</_>
<_>5 0 1 16 2.</_>
</rects>
</_>
</features>
</cascade>
</opencv_storage>
