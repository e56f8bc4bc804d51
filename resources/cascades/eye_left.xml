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
<stageThreshold>-1.466103e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 0 -4.380640e-01</internalNodes>
<leafValues>8.138305e-01 -7.339796e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 1 3.846350e-02</internalNodes>
<leafValues>-5.605898e-01 6.194990e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 2 -6.459257e-03</internalNodes>
<leafValues>4.566039e-01 -4.577270e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 3 -7.583673e-02</internalNodes>
<leafValues>4.294232e-01 -4.466558e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 4 3.990561e-02</internalNodes>
<leafValues>-2.244115e-01 4.990277e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 5 0.000000e+00</internalNodes>
<leafValues>-4.890302e-01 2.339217e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>10</maxWeakCount>
<stageThreshold>-1.805714e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 6 -8.201775e-02</internalNodes>
<leafValues>6.881716e-01 -7.760046e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 7 2.240255e-01</internalNodes>
<leafValues>-5.647101e-01 5.543033e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 8 -1.200900e-02</internalNodes>
<leafValues>4.110763e-01 -4.687506e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 9 -1.812554e-02</internalNodes>
<leafValues>4.620198e-01 -3.887658e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 10 -5.840362e-02</internalNodes>
<leafValues>2.990527e-01 -5.269722e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 11 1.459315e-02</internalNodes>
<leafValues>1.730071e-01 -5.781530e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 12 1.232201e-01</internalNodes>
<leafValues>-3.130107e-01 3.348597e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 13 -1.812691e-02</internalNodes>
<leafValues>3.291370e-01 -2.428921e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 14 1.131297e-03</internalNodes>
<leafValues>1.646159e-01 -4.660155e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 15 -2.426065e-03</internalNodes>
<leafValues>2.114530e-01 -3.898188e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>16</maxWeakCount>
<stageThreshold>-1.372215e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 16 -1.216936e-01</internalNodes>
<leafValues>5.946717e-01 -6.486199e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 17 -2.277831e-02</internalNodes>
<leafValues>4.514669e-01 -4.937719e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 18 -2.383492e-02</internalNodes>
<leafValues>3.773290e-01 -5.133277e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 19 -1.026691e-02</internalNodes>
<leafValues>3.979661e-01 -5.444816e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 20 1.291506e-01</internalNodes>
<leafValues>-5.431136e-01 2.356764e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 21 -2.064110e-01</internalNodes>
<leafValues>4.600651e-01 -2.449487e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 22 2.391939e-02</internalNodes>
<leafValues>1.457418e-01 -6.789044e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 23 -2.113897e-04</internalNodes>
<leafValues>2.235444e-01 -4.005137e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 24 -1.517885e-01</internalNodes>
<leafValues>4.355989e-01 -1.994915e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 25 -2.208767e-02</internalNodes>
<leafValues>4.150119e-01 -2.143182e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 26 1.479446e-03</internalNodes>
<leafValues>-3.715270e-01 2.128217e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 27 3.328227e-02</internalNodes>
<leafValues>1.106355e-01 -6.291033e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 28 -5.719078e-02</internalNodes>
<leafValues>-6.871045e-01 1.059616e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 29 1.405720e-04</internalNodes>
<leafValues>1.154981e-01 -4.554517e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 30 6.137772e-02</internalNodes>
<leafValues>-1.825402e-01 3.427167e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 31 -1.929157e-01</internalNodes>
<leafValues>4.377246e-01 -1.285926e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>24</maxWeakCount>
<stageThreshold>-1.396335e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 32 -6.375034e-01</internalNodes>
<leafValues>5.673244e-01 -4.753762e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 33 6.314530e-04</internalNodes>
<leafValues>-4.639738e-01 3.165246e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 34 6.274217e-02</internalNodes>
<leafValues>-3.498951e-01 3.608838e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 35 -2.370786e-03</internalNodes>
<leafValues>2.852414e-01 -4.647326e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 36 -2.219134e-03</internalNodes>
<leafValues>3.069699e-01 -3.538960e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 37 1.087744e-02</internalNodes>
<leafValues>1.596644e-01 -6.912559e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 38 -3.525932e-03</internalNodes>
<leafValues>2.601696e-01 -2.970537e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 39 -6.858997e-02</internalNodes>
<leafValues>-8.961964e-01 6.520460e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 40 -2.396734e-02</internalNodes>
<leafValues>1.737686e-01 -3.335363e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 41 2.153904e-02</internalNodes>
<leafValues>1.272948e-01 -5.211194e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 42 3.811055e-02</internalNodes>
<leafValues>1.600147e-01 -4.242124e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 43 3.759757e-02</internalNodes>
<leafValues>1.587095e-01 -3.672627e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 44 -1.469734e-02</internalNodes>
<leafValues>3.252769e-01 -1.627981e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 45 5.150508e-03</internalNodes>
<leafValues>-1.164028e-01 4.059034e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 46 1.335976e-03</internalNodes>
<leafValues>1.407206e-01 -3.361920e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 47 2.274024e-02</internalNodes>
<leafValues>7.084455e-02 -6.707767e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 48 -2.863408e-02</internalNodes>
<leafValues>3.090169e-01 -1.522522e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 49 -7.182135e-02</internalNodes>
<leafValues>2.566509e-01 -1.962829e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 50 -2.553426e-02</internalNodes>
<leafValues>1.285677e-01 -3.394235e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 51 7.207549e-03</internalNodes>
<leafValues>-1.260519e-01 3.060214e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 52 2.446005e-02</internalNodes>
<leafValues>1.001182e-01 -4.553718e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 53 -2.236969e-02</internalNodes>
<leafValues>3.394496e-01 -1.076062e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 54 -5.583192e-02</internalNodes>
<leafValues>2.792580e-01 -1.480636e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 55 -1.095048e-02</internalNodes>
<leafValues>2.988016e-01 -1.385723e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>32</maxWeakCount>
<stageThreshold>-1.404616e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 56 -2.012381e-01</internalNodes>
<leafValues>4.495733e-01 -5.262586e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 57 -6.903558e-03</internalNodes>
<leafValues>3.915757e-01 -4.194946e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 58 8.646973e-02</internalNodes>
<leafValues>-2.349589e-01 5.250006e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 59 -1.306622e-02</internalNodes>
<leafValues>2.778611e-01 -4.320750e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 60 -3.475442e-03</internalNodes>
<leafValues>1.935951e-01 -4.286610e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 61 -2.254525e-02</internalNodes>
<leafValues>2.229721e-01 -4.737830e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 62 -1.008743e-01</internalNodes>
<leafValues>1.846462e-01 -4.830112e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 63 -1.081870e-01</internalNodes>
<leafValues>-5.231255e-01 1.255067e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 64 -2.430850e-02</internalNodes>
<leafValues>2.390284e-01 -2.338917e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 65 -1.732807e-01</internalNodes>
<leafValues>6.960644e-01 -1.151743e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 66 1.485007e-03</internalNodes>
<leafValues>1.547905e-01 -4.106791e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 67 1.238519e-02</internalNodes>
<leafValues>1.399723e-01 -4.015538e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 68 -9.315952e-04</internalNodes>
<leafValues>2.423079e-01 -2.428829e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 69 -1.226626e-02</internalNodes>
<leafValues>2.001047e-01 -2.924200e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 70 -2.213023e-02</internalNodes>
<leafValues>2.750041e-01 -1.648351e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 71 7.416740e-03</internalNodes>
<leafValues>-1.443266e-01 2.976497e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 72 -5.649014e-03</internalNodes>
<leafValues>-6.446160e-01 6.737471e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 73 -2.724859e-02</internalNodes>
<leafValues>2.627542e-01 -1.804889e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 74 1.438179e-02</internalNodes>
<leafValues>1.395733e-01 -3.232473e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 75 -3.011431e-02</internalNodes>
<leafValues>1.100855e-01 -3.633024e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 76 1.189568e-03</internalNodes>
<leafValues>7.601051e-02 -5.404581e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 77 -1.490801e-03</internalNodes>
<leafValues>-6.401130e-01 6.248824e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 78 5.880086e-04</internalNodes>
<leafValues>9.985971e-02 -3.514662e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 79 5.568016e-02</internalNodes>
<leafValues>1.083740e-01 -2.920237e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 80 1.444182e-02</internalNodes>
<leafValues>6.552584e-02 -5.751066e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 81 6.859985e-02</internalNodes>
<leafValues>-8.898231e-02 3.735593e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 82 -1.502958e-01</internalNodes>
<leafValues>-6.018531e-01 5.541012e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 83 -2.602876e-01</internalNodes>
<leafValues>1.334445e-01 -2.165990e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 84 -3.092976e-02</internalNodes>
<leafValues>-6.168599e-01 5.040777e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 85 2.690057e-02</internalNodes>
<leafValues>8.332299e-02 -3.912273e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 86 2.009142e-02</internalNodes>
<leafValues>-7.227635e-02 4.529514e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 87 -5.141733e-01</internalNodes>
<leafValues>5.355301e-01 -6.020726e-02</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>44</maxWeakCount>
<stageThreshold>-1.354628e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 88 1.565370e-02</internalNodes>
<leafValues>-4.964372e-01 4.529633e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 89 -6.088048e-03</internalNodes>
<leafValues>2.930922e-01 -4.775664e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 90 -8.996144e-01</internalNodes>
<leafValues>5.065597e-01 -2.755648e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 91 4.534230e-04</internalNodes>
<leafValues>-4.448994e-01 2.431579e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 92 -4.944919e-03</internalNodes>
<leafValues>1.933591e-01 -4.650625e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 93 -3.424818e-02</internalNodes>
<leafValues>2.382443e-01 -3.610663e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 94 -1.009805e-01</internalNodes>
<leafValues>2.434219e-01 -3.633990e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 95 7.158311e-03</internalNodes>
<leafValues>1.069244e-01 -4.326024e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 96 -2.894039e-02</internalNodes>
<leafValues>2.119258e-01 -2.737135e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 97 -1.166149e-01</internalNodes>
<leafValues>2.566781e-01 -1.937808e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 98 -1.008248e-01</internalNodes>
<leafValues>5.159562e-01 -1.052053e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 99 -3.986765e-02</internalNodes>
<leafValues>-8.188478e-01 6.884753e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 100 -6.201447e-03</internalNodes>
<leafValues>-6.766589e-01 5.685714e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 101 -9.529166e-03</internalNodes>
<leafValues>-4.182450e-01 1.065752e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 102 1.229474e-02</internalNodes>
<leafValues>-1.934884e-01 2.055746e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 103 -1.052770e-02</internalNodes>
<leafValues>1.462588e-01 -3.290882e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 104 -1.346672e-01</internalNodes>
<leafValues>-5.825040e-01 7.394343e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 105 -6.341219e-02</internalNodes>
<leafValues>1.699523e-01 -2.287810e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 106 -3.122523e-02</internalNodes>
<leafValues>2.725899e-01 -1.535513e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 107 1.978816e-02</internalNodes>
<leafValues>1.062943e-01 -4.644633e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 108 1.686104e-02</internalNodes>
<leafValues>7.387864e-02 -4.899329e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 109 -2.039205e-04</internalNodes>
<leafValues>-3.287850e-01 1.090866e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 110 4.639418e-04</internalNodes>
<leafValues>1.626249e-01 -2.125113e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 111 -1.810346e-03</internalNodes>
<leafValues>-3.964638e-01 8.383918e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 112 -5.814772e-03</internalNodes>
<leafValues>-5.313196e-01 5.667065e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 113 5.568198e-02</internalNodes>
<leafValues>5.915233e-02 -4.500146e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 114 3.510695e-03</internalNodes>
<leafValues>-1.208995e-01 2.740696e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 115 -6.435556e-02</internalNodes>
<leafValues>-4.271035e-01 7.046043e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 116 4.265838e-02</internalNodes>
<leafValues>9.269626e-02 -3.515640e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 117 -1.662533e-01</internalNodes>
<leafValues>1.697078e-01 -1.993360e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 118 -3.327798e-03</internalNodes>
<leafValues>-3.132803e-01 9.508922e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 119 1.113883e-02</internalNodes>
<leafValues>1.036737e-01 -2.584950e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 120 3.961385e-03</internalNodes>
<leafValues>9.404877e-02 -2.873026e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 121 3.551415e-03</internalNodes>
<leafValues>-2.846102e-01 9.908620e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 122 5.814738e-04</internalNodes>
<leafValues>9.098461e-02 -3.135393e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 123 1.617770e-01</internalNodes>
<leafValues>4.194586e-02 -6.531623e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 124 -3.605875e-01</internalNodes>
<leafValues>3.764953e-01 -7.569546e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 125 -1.371427e-02</internalNodes>
<leafValues>1.609313e-01 -1.581721e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 126 4.960304e-02</internalNodes>
<leafValues>-5.350054e-02 5.277221e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 127 6.136747e-03</internalNodes>
<leafValues>8.091943e-02 -3.541976e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 128 -4.317675e-02</internalNodes>
<leafValues>-4.225937e-01 6.027881e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 129 7.493525e-03</internalNodes>
<leafValues>-1.196557e-01 2.199907e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 130 -2.581491e-02</internalNodes>
<leafValues>5.560470e-01 -5.758461e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 131 -7.826678e-01</internalNodes>
<leafValues>3.023184e-01 -7.579891e-02</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>56</maxWeakCount>
<stageThreshold>-1.342273e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 132 1.113722e-01</internalNodes>
<leafValues>-3.981294e-01 4.021301e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 133 -2.223275e-02</internalNodes>
<leafValues>2.241312e-01 -5.022685e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 134 -1.082463e-01</internalNodes>
<leafValues>2.949570e-01 -4.123885e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 135 -6.136268e-02</internalNodes>
<leafValues>1.973780e-01 -4.976650e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 136 -4.810325e-02</internalNodes>
<leafValues>2.697328e-01 -2.653414e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 137 -3.431189e-02</internalNodes>
<leafValues>3.200496e-01 -1.923856e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 138 -3.490660e-03</internalNodes>
<leafValues>2.931948e-01 -2.336491e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 139 1.070082e-02</internalNodes>
<leafValues>1.066737e-01 -5.201306e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 140 9.107214e-04</internalNodes>
<leafValues>8.804220e-02 -4.697728e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 141 1.265374e-03</internalNodes>
<leafValues>1.359242e-01 -3.086777e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 142 -7.465514e-03</internalNodes>
<leafValues>3.549137e-01 -1.319570e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 143 -1.949483e-01</internalNodes>
<leafValues>1.233114e-01 -3.687571e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 144 3.377405e-02</internalNodes>
<leafValues>8.658022e-02 -4.564334e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 145 -1.346723e-02</internalNodes>
<leafValues>-4.830277e-01 8.015410e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 146 1.359984e-02</internalNodes>
<leafValues>7.913094e-02 -4.391933e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 147 9.607981e-03</internalNodes>
<leafValues>1.059918e-01 -3.221126e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 148 -3.692411e-03</internalNodes>
<leafValues>-3.217370e-01 1.401346e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 149 -2.868289e-03</internalNodes>
<leafValues>-5.646136e-01 6.453559e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 150 -4.831482e-01</internalNodes>
<leafValues>3.457286e-01 -1.055616e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 151 -4.012778e-02</internalNodes>
<leafValues>-5.488399e-01 6.151207e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 152 -9.622988e-03</internalNodes>
<leafValues>-4.395007e-01 8.219307e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 153 5.499375e-02</internalNodes>
<leafValues>-4.759423e-02 6.464326e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 154 -6.458859e-02</internalNodes>
<leafValues>-5.739438e-01 5.426774e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 155 9.079046e-03</internalNodes>
<leafValues>1.354278e-01 -2.080959e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 156 5.281048e-02</internalNodes>
<leafValues>-4.000205e-01 7.533204e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 157 -3.139426e-03</internalNodes>
<leafValues>1.560360e-01 -1.761164e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 158 -1.836088e-01</internalNodes>
<leafValues>4.963462e-01 -6.017715e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 159 3.638165e-02</internalNodes>
<leafValues>-1.411258e-01 2.388403e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 160 -1.435476e-02</internalNodes>
<leafValues>-4.432920e-01 6.655922e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 161 4.010957e-02</internalNodes>
<leafValues>-1.030729e-01 2.634183e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 162 4.192492e-02</internalNodes>
<leafValues>-7.988468e-02 3.512276e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 163 -7.223235e-02</internalNodes>
<leafValues>2.199202e-01 -1.167743e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 164 -9.851849e-04</internalNodes>
<leafValues>-4.828715e-01 6.521497e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 165 -1.232671e-03</internalNodes>
<leafValues>2.112225e-01 -1.151052e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 166 -8.588598e-03</internalNodes>
<leafValues>-5.091830e-01 4.878456e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 167 4.605870e-03</internalNodes>
<leafValues>6.060361e-02 -3.613192e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 168 -6.845850e-02</internalNodes>
<leafValues>2.464093e-01 -1.149340e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 169 -2.074423e-02</internalNodes>
<leafValues>2.189805e-01 -1.232257e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 170 3.550332e-02</internalNodes>
<leafValues>8.028837e-02 -3.339888e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 171 -7.658131e-03</internalNodes>
<leafValues>-6.854279e-01 3.306011e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 172 -6.282401e-03</internalNodes>
<leafValues>2.361985e-01 -9.236600e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 173 -2.997495e-02</internalNodes>
<leafValues>-7.726185e-01 3.024902e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 174 -7.291744e-03</internalNodes>
<leafValues>-2.664525e-01 7.848477e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 175 9.394522e-03</internalNodes>
<leafValues>-1.118395e-01 2.193609e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 176 1.012564e-01</internalNodes>
<leafValues>-9.965394e-02 2.778237e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 177 -1.544883e-01</internalNodes>
<leafValues>4.022710e-01 -5.793301e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 178 5.220830e-02</internalNodes>
<leafValues>4.598884e-02 -6.124714e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 179 2.396510e-01</internalNodes>
<leafValues>-5.259199e-02 5.164499e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 180 4.314136e-02</internalNodes>
<leafValues>3.410793e-02 -7.171930e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 181 3.297394e-04</internalNodes>
<leafValues>-1.698058e-01 1.114881e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 182 -1.533679e-01</internalNodes>
<leafValues>4.295669e-01 -4.908387e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 183 -4.783373e-02</internalNodes>
<leafValues>7.241508e-02 -3.234668e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 184 -1.153567e-02</internalNodes>
<leafValues>-2.103199e-01 1.062764e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 185 -3.116168e-02</internalNodes>
<leafValues>2.100990e-01 -1.102471e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 186 -1.578355e-02</internalNodes>
<leafValues>-3.584787e-01 5.645554e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 187 -6.712592e-03</internalNodes>
<leafValues>-4.828182e-01 3.772039e-02</leafValues>
</_>
</weakClassifiers>
</_>
</stages>
<features>
<_>
<rects>
<_>2 2 15 15 -1.</_>
<_>7 7 5 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>10 7 2 12 -1.</_>
<_>10 13 2 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>9 0 9 5 -1.</_>
<_>12 0 3 5 3.</_>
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
<_>6 5 10 8 -1.</_>
<_>6 5 5 4 2.</_>
<_>11 9 5 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>18 0 2 12 -1.</_>
<_>19 0 1 12 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 5 6 9 -1.</_>
<_>9 8 2 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 8 13 12 -1.</_>
<_>0 14 13 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 1 12 4 -1.</_>
<_>10 1 4 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 7 6 6 -1.</_>
<_>9 7 2 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 3 9 15 -1.</_>
<_>3 8 3 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 15 12 3 -1.</_>
<_>4 16 4 1 9.</_>
</rects>
</_>
<_>
<rects>
<_>10 7 9 12 -1.</_>
<_>10 13 9 6 2.</_>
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
<_>0 6 4 6 -1.</_>
<_>2 6 2 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 9 6 11 -1.</_>
<_>9 9 2 11 3.</_>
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
<_>7 0 12 5 -1.</_>
<_>11 0 4 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 9 9 4 -1.</_>
<_>8 9 3 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 4 1 12 -1.</_>
<_>4 8 1 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 3 13 16 -1.</_>
<_>5 11 13 8 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 5 9 9 -1.</_>
<_>9 8 3 3 9.</_>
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
<_>11 1 9 6 -1.</_>
<_>14 1 3 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 0 15 12 -1.</_>
<_>8 0 5 12 3.</_>
</rects>
</_>
<_>
<rects>
<_>12 16 8 4 -1.</_>
<_>16 16 4 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 9 6 3 -1.</_>
<_>12 9 2 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 14 12 6 -1.</_>
<_>4 14 4 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 14 12 6 -1.</_>
<_>4 14 4 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>12 0 6 18 -1.</_>
<_>14 6 2 6 9.</_>
</rects>
</_>
<_>
<rects>
<_>5 2 9 9 -1.</_>
<_>5 5 9 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 6 14 11 -1.</_>
<_>7 6 7 11 2.</_>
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
<_>15 1 2 3 -1.</_>
<_>16 1 1 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>9 7 3 10 -1.</_>
<_>9 12 3 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>3 5 2 6 -1.</_>
<_>3 8 2 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 9 2 3 -1.</_>
<_>8 9 1 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 3 4 12 -1.</_>
<_>2 3 2 12 2.</_>
</rects>
</_>
<_>
<rects>
<_>17 1 2 18 -1.</_>
<_>17 1 1 9 2.</_>
<_>18 10 1 9 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 12 9 8 -1.</_>
<_>7 12 3 8 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 10 12 3 -1.</_>
<_>8 10 4 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>13 0 6 20 -1.</_>
<_>15 0 2 20 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 8 18 8 -1.</_>
<_>1 8 9 4 2.</_>
<_>10 12 9 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 5 16 3 -1.</_>
<_>12 5 8 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 17 2 -1.</_>
<_>0 1 17 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 8 2 6 -1.</_>
<_>5 10 2 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 0 3 20 -1.</_>
<_>4 0 1 20 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 15 9 4 -1.</_>
<_>8 15 3 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>8 17 12 3 -1.</_>
<_>14 17 6 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 8 15 3 -1.</_>
<_>7 9 5 1 9.</_>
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
<_>5 9 6 4 -1.</_>
<_>7 9 2 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 14 12 6 -1.</_>
<_>4 14 4 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 13 20 1 -1.</_>
<_>10 13 10 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 8 8 12 -1.</_>
<_>8 8 4 6 2.</_>
<_>12 14 4 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 0 10 4 -1.</_>
<_>10 0 5 2 2.</_>
<_>15 2 5 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 5 9 9 -1.</_>
<_>8 8 3 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>1 9 6 5 -1.</_>
<_>3 9 2 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>9 8 3 10 -1.</_>
<_>9 13 3 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 0 18 4 -1.</_>
<_>7 0 6 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>10 2 9 6 -1.</_>
<_>13 2 3 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 9 9 5 -1.</_>
<_>8 9 3 5 3.</_>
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
<_>0 0 12 19 -1.</_>
<_>4 0 4 19 3.</_>
</rects>
</_>
<_>
<rects>
<_>14 0 6 18 -1.</_>
<_>14 0 3 9 2.</_>
<_>17 9 3 9 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 10 16 5 -1.</_>
<_>8 10 8 5 2.</_>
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
<_>2 1 10 10 -1.</_>
<_>2 1 5 5 2.</_>
<_>7 6 5 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>16 0 2 2 -1.</_>
<_>16 1 2 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 4 1 12 -1.</_>
<_>4 8 1 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>8 2 6 10 -1.</_>
<_>10 2 2 10 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 8 2 4 -1.</_>
<_>5 10 2 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>9 18 4 2 -1.</_>
<_>11 18 2 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 7 4 9 -1.</_>
<_>2 10 4 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 12 6 6 -1.</_>
<_>5 14 2 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>7 7 6 6 -1.</_>
<_>9 9 2 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>8 18 2 2 -1.</_>
<_>9 18 1 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 18 2 2 -1.</_>
<_>9 18 1 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>18 1 2 4 -1.</_>
<_>18 3 2 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 16 14 -1.</_>
<_>0 0 8 7 2.</_>
<_>8 7 8 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 10 4 10 -1.</_>
<_>2 10 2 10 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 7 7 6 -1.</_>
<_>6 10 7 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>11 4 6 9 -1.</_>
<_>13 7 2 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>8 0 12 18 -1.</_>
<_>8 6 12 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>14 9 6 3 -1.</_>
<_>16 10 2 1 9.</_>
</rects>
</_>
<_>
<rects>
<_>12 3 4 12 -1.</_>
<_>14 3 2 12 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 7 6 4 -1.</_>
<_>10 7 3 2 2.</_>
<_>13 9 3 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 0 18 20 -1.</_>
<_>8 0 6 20 3.</_>
</rects>
</_>
<_>
<rects>
<_>10 4 4 8 -1.</_>
<_>10 4 2 4 2.</_>
<_>12 8 2 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 0 9 5 -1.</_>
<_>11 0 3 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 1 15 18 -1.</_>
<_>7 7 5 6 9.</_>
</rects>
</_>
<_>
<rects>
<_>18 1 2 5 -1.</_>
<_>19 1 1 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 9 4 5 -1.</_>
<_>2 9 2 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 7 9 5 -1.</_>
<_>9 7 3 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 4 17 9 -1.</_>
<_>3 7 17 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 0 4 16 -1.</_>
<_>6 0 2 8 2.</_>
<_>8 8 2 8 2.</_>
</rects>
</_>
<_>
<rects>
<_>14 0 6 20 -1.</_>
<_>14 0 3 10 2.</_>
<_>17 10 3 10 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 5 9 9 -1.</_>
<_>2 8 9 3 3.</_>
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
<_>5 14 9 5 -1.</_>
<_>8 14 3 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 17 9 1 -1.</_>
<_>4 17 3 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>10 4 6 10 -1.</_>
<_>12 4 2 10 3.</_>
</rects>
</_>
<_>
<rects>
<_>13 12 3 6 -1.</_>
<_>13 15 3 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>3 5 2 12 -1.</_>
<_>3 9 2 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 1 3 18 -1.</_>
<_>0 7 3 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 2 12 10 -1.</_>
<_>8 2 4 10 3.</_>
</rects>
</_>
<_>
<rects>
<_>12 12 8 8 -1.</_>
<_>16 12 4 8 2.</_>
</rects>
</_>
<_>
<rects>
<_>13 6 6 10 -1.</_>
<_>15 6 2 10 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 3 6 16 -1.</_>
<_>3 3 2 16 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 12 2 2 -1.</_>
<_>7 12 1 1 2.</_>
<_>8 13 1 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 4 4 -1.</_>
<_>0 2 4 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>9 13 2 6 -1.</_>
<_>9 13 1 3 2.</_>
<_>10 16 1 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>19 3 1 6 -1.</_>
<_>19 5 1 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 17 20 3 -1.</_>
<_>10 17 10 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>18 1 2 5 -1.</_>
<_>19 1 1 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 0 10 11 -1.</_>
<_>12 0 5 11 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 2 9 12 -1.</_>
<_>13 6 3 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>6 4 6 12 -1.</_>
<_>8 8 2 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>7 10 4 10 -1.</_>
<_>7 10 2 5 2.</_>
<_>9 15 2 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>3 6 4 14 -1.</_>
<_>3 6 2 7 2.</_>
<_>5 13 2 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>17 4 3 13 -1.</_>
<_>18 4 1 13 3.</_>
</rects>
</_>
<_>
<rects>
<_>10 4 4 8 -1.</_>
<_>10 4 2 4 2.</_>
<_>12 8 2 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>12 14 3 1 -1.</_>
<_>13 14 1 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>13 6 7 10 -1.</_>
<_>13 11 7 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 12 20 -1.</_>
<_>6 0 6 20 2.</_>
</rects>
</_>
<_>
<rects>
<_>12 6 8 6 -1.</_>
<_>12 8 8 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 4 9 8 -1.</_>
<_>10 4 3 8 3.</_>
</rects>
</_>
<_>
<rects>
<_>16 3 3 17 -1.</_>
<_>17 3 1 17 3.</_>
</rects>
</_>
<_>
<rects>
<_>14 2 6 14 -1.</_>
<_>16 2 2 14 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 1 3 4 -1.</_>
<_>6 3 3 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 2 13 2 -1.</_>
<_>5 3 13 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 0 18 15 -1.</_>
<_>8 5 6 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>9 6 3 14 -1.</_>
<_>9 13 3 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 0 15 6 -1.</_>
<_>10 0 5 6 3.</_>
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
<_>1 4 6 12 -1.</_>
<_>3 8 2 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>6 9 9 9 -1.</_>
<_>9 9 3 9 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 5 7 6 -1.</_>
<_>6 7 7 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>11 19 8 1 -1.</_>
<_>15 19 4 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 1 12 7 -1.</_>
<_>12 1 4 7 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 13 4 1 -1.</_>
<_>2 13 2 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 0 2 18 -1.</_>
<_>7 0 1 9 2.</_>
<_>8 9 1 9 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 0 4 2 -1.</_>
<_>10 1 4 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 1 12 18 -1.</_>
<_>8 7 12 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>14 8 2 8 -1.</_>
<_>14 12 2 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 9 3 9 -1.</_>
<_>8 12 3 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>13 3 6 10 -1.</_>
<_>15 3 2 10 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 14 15 3 -1.</_>
<_>5 14 5 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 1 6 19 -1.</_>
<_>6 1 2 19 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 16 6 1 -1.</_>
<_>8 16 2 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 3 9 15 -1.</_>
<_>7 8 3 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 5 6 4 -1.</_>
<_>0 7 6 2 2.</_>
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
<_>6 3 8 4 -1.</_>
<_>6 5 8 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 5 2 15 -1.</_>
<_>0 10 2 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 12 6 6 -1.</_>
<_>6 14 2 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>9 6 3 14 -1.</_>
<_>9 13 3 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>3 7 1 6 -1.</_>
<_>3 9 1 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 9 14 6 -1.</_>
<_>8 9 7 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 12 18 8 -1.</_>
<_>8 12 6 8 3.</_>
</rects>
</_>
<_>
<rects>
<_>14 0 4 15 -1.</_>
<_>16 0 2 15 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 1 8 6 -1.</_>
<_>7 3 8 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 4 6 6 -1.</_>
<_>6 6 6 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>17 0 3 18 -1.</_>
<_>18 6 1 6 9.</_>
</rects>
</_>
<_>
<rects>
<_>11 8 2 5 -1.</_>
<_>12 8 1 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 7 1 3 -1.</_>
<_>6 8 1 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 7 4 2 -1.</_>
<_>0 8 4 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 17 6 3 -1.</_>
<_>9 17 2 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 5 3 15 -1.</_>
<_>4 10 1 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>6 5 6 7 -1.</_>
<_>8 5 2 7 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 3 9 6 -1.</_>
<_>5 3 3 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 17 6 3 -1.</_>
<_>9 17 2 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>13 10 4 9 -1.</_>
<_>13 13 4 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 12 6 8 -1.</_>
<_>7 12 2 8 3.</_>
</rects>
</_>
<_>
<rects>
<_>8 0 6 18 -1.</_>
<_>8 0 3 9 2.</_>
<_>11 9 3 9 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 6 4 6 -1.</_>
<_>5 9 4 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 1 8 9 -1.</_>
<_>8 4 8 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 1 8 15 -1.</_>
<_>7 1 4 15 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 9 6 -1.</_>
<_>3 0 3 6 3.</_>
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
<_>2 17 10 3 -1.</_>
<_>7 17 5 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>14 14 3 6 -1.</_>
<_>15 16 1 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>12 0 8 18 -1.</_>
<_>12 0 4 9 2.</_>
<_>16 9 4 9 2.</_>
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
<_>3 10 9 3 -1.</_>
<_>6 11 3 1 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 2 6 14 -1.</_>
<_>0 2 3 7 2.</_>
<_>3 9 3 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>11 6 8 5 -1.</_>
<_>15 6 4 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>16 11 3 5 -1.</_>
<_>17 11 1 5 3.</_>
</rects>
</_>
</features>
</cascade>
</opencv_storage>
