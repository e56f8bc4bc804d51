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
<stageThreshold>-1.416511e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 0 -4.222514e-02</internalNodes>
<leafValues>7.101305e-01 -7.880188e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 1 -5.992385e-02</internalNodes>
<leafValues>5.570498e-01 -3.918214e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 2 3.901466e-03</internalNodes>
<leafValues>2.356368e-01 -7.514797e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 3 7.328521e-04</internalNodes>
<leafValues>2.102052e-01 -4.094616e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 4 1.068047e-01</internalNodes>
<leafValues>-2.436829e-01 3.384327e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 5 -2.573820e-03</internalNodes>
<leafValues>-4.387295e-01 1.963918e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>10</maxWeakCount>
<stageThreshold>-1.303099e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 6 -1.094715e-01</internalNodes>
<leafValues>4.972205e-01 -7.261988e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 7 -1.070785e-02</internalNodes>
<leafValues>4.891579e-01 -3.931028e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 8 -2.580068e-03</internalNodes>
<leafValues>-4.876601e-01 1.942061e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 9 -1.313817e-02</internalNodes>
<leafValues>2.317341e-01 -4.209405e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 10 2.267355e-02</internalNodes>
<leafValues>1.575634e-01 -5.620537e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 11 3.937486e-02</internalNodes>
<leafValues>8.525033e-02 -7.506713e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 12 -7.515324e-02</internalNodes>
<leafValues>-6.929991e-01 7.439130e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 13 -4.199515e-02</internalNodes>
<leafValues>-5.180438e-01 1.092135e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 14 6.773985e-03</internalNodes>
<leafValues>-2.131074e-01 2.513328e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 15 -6.550472e-02</internalNodes>
<leafValues>-8.295231e-01 5.955165e-02</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>16</maxWeakCount>
<stageThreshold>-1.461836e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 16 -6.703157e-02</internalNodes>
<leafValues>3.894221e-01 -6.779935e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 17 -3.373020e-02</internalNodes>
<leafValues>5.646900e-01 -3.184767e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 18 1.772538e-02</internalNodes>
<leafValues>1.622814e-01 -6.310380e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 19 1.373652e-01</internalNodes>
<leafValues>-2.429102e-01 3.454349e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 20 -1.918938e-03</internalNodes>
<leafValues>-5.080934e-01 1.329542e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 21 1.215823e-03</internalNodes>
<leafValues>-3.352269e-01 1.913465e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 22 2.228522e-02</internalNodes>
<leafValues>8.549834e-02 -6.340343e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 23 -7.962679e-01</internalNodes>
<leafValues>6.194322e-01 -9.667651e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 24 4.184473e-03</internalNodes>
<leafValues>9.169708e-02 -5.505569e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 25 -2.371822e-02</internalNodes>
<leafValues>-6.805529e-01 5.093164e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 26 -8.009900e-03</internalNodes>
<leafValues>-4.510966e-01 8.439317e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 27 7.804719e-02</internalNodes>
<leafValues>-6.790122e-02 5.927823e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 28 -5.230665e-02</internalNodes>
<leafValues>2.956686e-01 -1.058933e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 29 2.724997e-01</internalNodes>
<leafValues>6.733094e-02 -6.020043e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 30 6.590551e-05</internalNodes>
<leafValues>-1.919329e-01 1.918779e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 31 3.161249e-03</internalNodes>
<leafValues>1.574253e-01 -2.312594e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>24</maxWeakCount>
<stageThreshold>-1.391406e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 32 -2.081360e-01</internalNodes>
<leafValues>4.956572e-01 -4.858440e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 33 1.667011e-01</internalNodes>
<leafValues>-3.289741e-01 3.001780e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 34 -5.654745e-04</internalNodes>
<leafValues>2.363158e-01 -3.423551e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 35 2.550072e-02</internalNodes>
<leafValues>1.096132e-01 -6.060081e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 36 6.768372e-03</internalNodes>
<leafValues>1.058808e-01 -5.060529e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 37 1.308310e-02</internalNodes>
<leafValues>1.318770e-01 -4.525008e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 38 -7.079156e-02</internalNodes>
<leafValues>1.772465e-01 -3.176610e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 39 9.105122e-05</internalNodes>
<leafValues>-2.811812e-01 1.389388e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 40 0.000000e+00</internalNodes>
<leafValues>-2.645017e-01 1.579516e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 41 2.315920e-02</internalNodes>
<leafValues>7.756953e-02 -5.321323e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 42 1.248260e-01</internalNodes>
<leafValues>3.521503e-02 -8.219355e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 43 4.922748e-03</internalNodes>
<leafValues>7.188429e-02 -4.473647e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 44 4.411563e-02</internalNodes>
<leafValues>8.288192e-02 -4.158487e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 45 -5.325520e-02</internalNodes>
<leafValues>-8.607313e-01 3.535374e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 46 1.191671e-01</internalNodes>
<leafValues>-6.596798e-02 5.906259e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 47 1.410774e-03</internalNodes>
<leafValues>1.074211e-01 -3.597131e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 48 -3.107376e-04</internalNodes>
<leafValues>-2.900967e-01 1.169830e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 49 -2.756046e-02</internalNodes>
<leafValues>9.736639e-02 -3.041630e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 50 -6.973267e-02</internalNodes>
<leafValues>-7.268571e-01 4.262782e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 51 -1.800293e-02</internalNodes>
<leafValues>-6.329286e-01 3.632227e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 52 3.417267e-03</internalNodes>
<leafValues>8.612379e-02 -3.443713e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 53 1.534558e-02</internalNodes>
<leafValues>-1.001300e-01 3.004477e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 54 -1.170227e-02</internalNodes>
<leafValues>1.989619e-01 -1.413821e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 55 4.568535e-02</internalNodes>
<leafValues>6.777143e-02 -4.782600e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>32</maxWeakCount>
<stageThreshold>-1.556746e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 56 -6.049126e-02</internalNodes>
<leafValues>3.403115e-01 -6.440136e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 57 1.468964e-01</internalNodes>
<leafValues>-2.828420e-01 3.382550e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 58 8.625042e-03</internalNodes>
<leafValues>-3.094793e-01 1.914807e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 59 -3.827738e-03</internalNodes>
<leafValues>1.800424e-01 -3.190124e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 60 1.644649e-03</internalNodes>
<leafValues>1.430914e-01 -4.414298e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 61 -8.688645e-03</internalNodes>
<leafValues>2.742940e-01 -1.985193e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 62 1.492705e-02</internalNodes>
<leafValues>1.536885e-01 -3.852436e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 63 1.979465e-02</internalNodes>
<leafValues>-1.355877e-01 3.000524e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 64 -1.151371e-01</internalNodes>
<leafValues>-5.526010e-01 7.809572e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 65 1.613284e-02</internalNodes>
<leafValues>6.241298e-02 -5.566051e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 66 3.438708e-02</internalNodes>
<leafValues>5.185767e-02 -6.500492e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 67 -4.510128e-02</internalNodes>
<leafValues>2.154160e-01 -1.416248e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 68 4.157288e-01</internalNodes>
<leafValues>3.725536e-02 -8.323265e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 69 5.239577e-03</internalNodes>
<leafValues>3.256681e-02 -6.752346e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 70 -7.968416e-03</internalNodes>
<leafValues>2.735246e-01 -1.221613e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 71 5.548080e-02</internalNodes>
<leafValues>6.821600e-02 -5.550361e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 72 4.050181e-02</internalNodes>
<leafValues>-9.110234e-02 3.748977e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 73 -1.055858e-02</internalNodes>
<leafValues>-4.223782e-01 7.976312e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 74 -4.019825e-02</internalNodes>
<leafValues>-3.759622e-01 7.968244e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 75 -4.199970e-02</internalNodes>
<leafValues>-6.287336e-01 4.862971e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 76 -1.134011e-02</internalNodes>
<leafValues>-6.146198e-01 3.860005e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 77 -3.254655e-01</internalNodes>
<leafValues>-7.831785e-01 2.573906e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 78 -4.260677e-03</internalNodes>
<leafValues>-4.528961e-01 4.739918e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 79 -4.603909e-03</internalNodes>
<leafValues>1.346692e-01 -1.745342e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 80 1.659030e-02</internalNodes>
<leafValues>5.467727e-02 -4.272412e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 81 1.912411e-02</internalNodes>
<leafValues>4.376955e-02 -4.718985e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 82 -2.615462e-01</internalNodes>
<leafValues>-4.384714e-01 4.471357e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 83 -6.268576e-02</internalNodes>
<leafValues>1.873750e-01 -1.505834e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 84 -2.543741e-02</internalNodes>
<leafValues>-5.459791e-01 4.177855e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 85 7.941679e-05</internalNodes>
<leafValues>-1.578782e-01 1.412190e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 86 5.654659e-03</internalNodes>
<leafValues>9.831861e-02 -1.896103e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 87 -9.962195e-03</internalNodes>
<leafValues>3.338422e-01 -5.956337e-02</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>44</maxWeakCount>
<stageThreshold>-1.404784e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 88 -1.021769e-02</internalNodes>
<leafValues>3.273866e-01 -5.388886e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 89 3.857282e-02</internalNodes>
<leafValues>-3.192983e-01 3.725444e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 90 -1.040554e-01</internalNodes>
<leafValues>2.450339e-01 -3.105361e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 91 -9.274572e-03</internalNodes>
<leafValues>-6.861026e-01 8.240367e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 92 -1.490116e-08</internalNodes>
<leafValues>1.619106e-01 -3.029866e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 93 2.257766e-02</internalNodes>
<leafValues>8.038659e-02 -4.904065e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 94 -1.151705e-01</internalNodes>
<leafValues>4.145586e-01 -9.894373e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 95 -1.803227e-02</internalNodes>
<leafValues>-3.853140e-01 9.898894e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 96 8.095057e-03</internalNodes>
<leafValues>-1.315614e-01 2.557772e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 97 -5.791009e-02</internalNodes>
<leafValues>-7.972339e-01 4.093965e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 98 -8.324547e-02</internalNodes>
<leafValues>-8.357234e-01 2.590828e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 99 -3.592273e-02</internalNodes>
<leafValues>7.090463e-02 -3.874152e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 100 -3.196908e-02</internalNodes>
<leafValues>-3.133195e-01 9.152122e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 101 1.133759e-02</internalNodes>
<leafValues>7.869915e-02 -3.314026e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 102 -7.668211e-02</internalNodes>
<leafValues>-7.784631e-01 2.935358e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 103 -7.675210e-03</internalNodes>
<leafValues>2.784984e-01 -9.477948e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 104 8.962642e-02</internalNodes>
<leafValues>-6.993677e-02 4.149959e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 105 -2.726717e-02</internalNodes>
<leafValues>-5.584919e-01 5.533335e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 106 4.470348e-08</internalNodes>
<leafValues>-2.220509e-01 1.101391e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 107 -2.023454e-02</internalNodes>
<leafValues>-5.646149e-01 4.544470e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 108 5.804962e-04</internalNodes>
<leafValues>4.877537e-02 -3.977365e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 109 4.716582e-02</internalNodes>
<leafValues>2.499154e-02 -6.912887e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 110 1.857036e-03</internalNodes>
<leafValues>-1.411004e-01 1.634605e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 111 2.357140e-01</internalNodes>
<leafValues>4.016395e-02 -4.839017e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 112 -1.422003e-02</internalNodes>
<leafValues>2.891468e-01 -7.518788e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 113 -1.306082e-01</internalNodes>
<leafValues>-5.317222e-01 3.524943e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 114 5.410887e-03</internalNodes>
<leafValues>1.067551e-01 -1.649180e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 115 -3.090317e-02</internalNodes>
<leafValues>1.825899e-01 -1.199092e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 116 -4.154412e-02</internalNodes>
<leafValues>5.080770e-01 -3.980072e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 117 -3.789600e-02</internalNodes>
<leafValues>-7.736885e-01 2.602372e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 118 2.992672e-03</internalNodes>
<leafValues>2.734689e-02 -4.897119e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 119 3.619998e-02</internalNodes>
<leafValues>-6.035660e-02 2.555473e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 120 -5.969071e-02</internalNodes>
<leafValues>1.458356e-01 -1.148700e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 121 5.516415e-02</internalNodes>
<leafValues>3.433037e-02 -5.139982e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 122 -2.440864e-03</internalNodes>
<leafValues>-1.612403e-01 8.844960e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 123 2.438136e-01</internalNodes>
<leafValues>-6.414238e-02 2.773294e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 124 1.573563e-05</internalNodes>
<leafValues>5.026393e-02 -3.606578e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 125 2.223393e-01</internalNodes>
<leafValues>2.417494e-02 -6.115499e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 126 -5.913270e-02</internalNodes>
<leafValues>-5.517350e-01 2.468266e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 127 1.525742e-01</internalNodes>
<leafValues>-2.763996e-02 5.848982e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 128 -2.440046e-02</internalNodes>
<leafValues>-4.900518e-01 3.794616e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 129 -2.502558e-02</internalNodes>
<leafValues>-5.904710e-01 2.172381e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 130 -8.978394e-03</internalNodes>
<leafValues>2.527829e-01 -5.802829e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 131 -5.919101e-02</internalNodes>
<leafValues>-4.936005e-01 2.984769e-02</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>56</maxWeakCount>
<stageThreshold>-1.432320e+00</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 132 -8.205998e-02</internalNodes>
<leafValues>2.720383e-01 -4.974541e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 133 1.968183e-01</internalNodes>
<leafValues>-2.678095e-01 3.884619e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 134 1.646833e-03</internalNodes>
<leafValues>-3.434701e-01 1.621519e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 135 -4.549208e-01</internalNodes>
<leafValues>-4.640322e-01 1.048199e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 136 -1.188362e-02</internalNodes>
<leafValues>2.577171e-01 -1.996398e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 137 9.408867e-02</internalNodes>
<leafValues>7.398222e-02 -5.793903e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 138 9.557607e-03</internalNodes>
<leafValues>5.404788e-02 -5.300315e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 139 -6.091166e-02</internalNodes>
<leafValues>3.273081e-01 -9.282278e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 140 2.332110e-02</internalNodes>
<leafValues>7.330923e-02 -4.067127e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 141 9.536743e-07</internalNodes>
<leafValues>7.055433e-02 -3.920981e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 142 6.389134e-03</internalNodes>
<leafValues>1.140414e-01 -2.335744e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 143 -1.435347e-03</internalNodes>
<leafValues>2.252629e-01 -1.195832e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 144 2.591475e-01</internalNodes>
<leafValues>4.290324e-02 -6.232084e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 145 0.000000e+00</internalNodes>
<leafValues>-2.404776e-01 1.018997e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 146 2.353994e-02</internalNodes>
<leafValues>6.036782e-02 -4.273284e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 147 -8.414357e-03</internalNodes>
<leafValues>1.227391e-01 -1.911260e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 148 1.862645e-09</internalNodes>
<leafValues>-1.668210e-01 1.214017e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 149 -5.123583e-04</internalNodes>
<leafValues>-3.385198e-01 6.532895e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 150 -1.707983e-03</internalNodes>
<leafValues>-1.907746e-01 1.069822e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 151 -9.928061e-02</internalNodes>
<leafValues>-5.553464e-01 4.021682e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 152 3.522873e-02</internalNodes>
<leafValues>2.468478e-02 -7.038857e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 153 8.025229e-02</internalNodes>
<leafValues>2.924122e-02 -5.302314e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 154 3.714424e-03</internalNodes>
<leafValues>-5.610845e-02 3.461385e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 155 8.071496e-05</internalNodes>
<leafValues>-2.681327e-01 8.183699e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 156 1.064372e-02</internalNodes>
<leafValues>8.989279e-02 -2.253034e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 157 -3.010830e-01</internalNodes>
<leafValues>-4.191640e-01 4.257131e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 158 4.962411e-03</internalNodes>
<leafValues>5.033665e-02 -3.637355e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 159 -2.927019e-02</internalNodes>
<leafValues>3.040380e-01 -5.951321e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 160 -4.500193e-02</internalNodes>
<leafValues>-6.153789e-01 2.812075e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 161 -1.400052e-02</internalNodes>
<leafValues>-3.767206e-01 4.063271e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 162 1.527471e-01</internalNodes>
<leafValues>-4.189226e-02 4.237276e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 163 -3.389541e-02</internalNodes>
<leafValues>3.256727e-01 -6.030860e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 164 2.186651e-02</internalNodes>
<leafValues>6.335846e-02 -3.036925e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 165 -1.689706e-01</internalNodes>
<leafValues>3.332713e-01 -5.103317e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 166 1.752600e-01</internalNodes>
<leafValues>5.486065e-02 -2.984298e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 167 -3.096212e-01</internalNodes>
<leafValues>-4.628778e-01 3.611575e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 168 -1.104923e-01</internalNodes>
<leafValues>-7.239391e-01 2.023667e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 169 -1.193211e-03</internalNodes>
<leafValues>-2.829979e-01 5.765596e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 170 -3.217010e-02</internalNodes>
<leafValues>-4.937457e-01 2.877838e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 171 -8.705588e-03</internalNodes>
<leafValues>2.146158e-01 -7.972876e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 172 2.183458e-02</internalNodes>
<leafValues>6.470244e-02 -2.675364e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 173 -6.738744e-01</internalNodes>
<leafValues>4.083860e-01 -3.720710e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 174 -4.513319e-01</internalNodes>
<leafValues>4.252100e-01 -2.911058e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 175 1.862645e-09</internalNodes>
<leafValues>-1.280255e-01 9.661002e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 176 2.514377e-02</internalNodes>
<leafValues>-4.500769e-02 2.938611e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 177 -7.848457e-03</internalNodes>
<leafValues>-4.349025e-01 3.064170e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 178 -1.200494e-02</internalNodes>
<leafValues>4.082532e-01 -4.125438e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 179 -1.932881e-02</internalNodes>
<leafValues>1.513345e-01 -1.151532e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 180 8.284597e-02</internalNodes>
<leafValues>4.042146e-02 -3.431989e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 181 -6.813359e-04</internalNodes>
<leafValues>-1.444307e-01 8.897352e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 182 2.297062e-02</internalNodes>
<leafValues>3.509644e-02 -4.101877e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 183 2.598166e-04</internalNodes>
<leafValues>-1.129989e-01 1.229780e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 184 -5.010338e-02</internalNodes>
<leafValues>1.830166e-01 -6.997692e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 185 -1.142038e-02</internalNodes>
<leafValues>-2.736762e-01 5.063031e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 186 7.423697e-03</internalNodes>
<leafValues>6.050423e-02 -1.930862e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 187 -4.167511e-03</internalNodes>
<leafValues>1.902969e-01 -6.401516e-02</leafValues>
</_>
</weakClassifiers>
</_>
</stages>
<features>
<_>
<rects>
<_>4 5 7 9 -1.</_>
<_>4 8 7 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 7 10 5 -1.</_>
<_>5 7 5 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 1 6 18 -1.</_>
<_>7 7 6 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>11 2 4 9 -1.</_>
<_>11 5 4 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 10 20 10 -1.</_>
<_>10 10 10 5 2.</_>
<_>0 15 10 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 18 15 2 -1.</_>
<_>0 19 15 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 2 8 15 -1.</_>
<_>4 7 8 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 9 6 2 -1.</_>
<_>6 9 3 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 0 15 2 -1.</_>
<_>10 0 5 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>8 5 4 9 -1.</_>
<_>8 8 4 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 13 16 6 -1.</_>
<_>3 15 16 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 1 14 6 -1.</_>
<_>5 3 14 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>12 4 5 15 -1.</_>
<_>12 9 5 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 4 5 16 -1.</_>
<_>7 12 5 8 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 16 5 4 -1.</_>
<_>0 18 5 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>3 14 9 6 -1.</_>
<_>6 16 3 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>5 4 7 12 -1.</_>
<_>5 8 7 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 9 14 1 -1.</_>
<_>3 9 7 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>11 2 8 9 -1.</_>
<_>11 5 8 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 0 16 20 -1.</_>
<_>10 0 8 10 2.</_>
<_>2 10 8 10 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 17 5 2 -1.</_>
<_>1 18 5 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 10 8 2 -1.</_>
<_>12 10 4 1 2.</_>
<_>8 11 4 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 2 6 6 -1.</_>
<_>8 4 6 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 1 12 18 -1.</_>
<_>5 7 4 6 9.</_>
</rects>
</_>
<_>
<rects>
<_>7 5 10 9 -1.</_>
<_>7 8 10 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>13 7 3 9 -1.</_>
<_>14 10 1 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>9 14 2 6 -1.</_>
<_>9 17 2 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 11 10 5 -1.</_>
<_>0 11 5 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 9 8 11 -1.</_>
<_>0 9 4 11 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 1 18 14 -1.</_>
<_>6 1 6 14 3.</_>
</rects>
</_>
<_>
<rects>
<_>17 0 2 1 -1.</_>
<_>17 0 1 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>11 0 8 9 -1.</_>
<_>11 3 8 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 4 9 12 -1.</_>
<_>5 8 3 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 6 20 14 -1.</_>
<_>10 6 10 7 2.</_>
<_>0 13 10 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 8 1 3 -1.</_>
<_>8 9 1 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 13 14 6 -1.</_>
<_>3 15 14 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 2 10 18 -1.</_>
<_>7 8 10 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>12 0 7 12 -1.</_>
<_>12 4 7 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 0 12 15 -1.</_>
<_>4 0 6 15 2.</_>
</rects>
</_>
<_>
<rects>
<_>9 10 4 2 -1.</_>
<_>11 10 2 1 2.</_>
<_>9 11 2 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>16 1 4 14 -1.</_>
<_>16 1 2 14 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 4 20 -1.</_>
<_>2 0 2 10 2.</_>
<_>0 10 2 10 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 0 14 9 -1.</_>
<_>6 3 14 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 4 17 4 -1.</_>
<_>1 6 17 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 4 15 3 -1.</_>
<_>9 5 5 1 9.</_>
</rects>
</_>
<_>
<rects>
<_>9 8 7 9 -1.</_>
<_>9 11 7 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 10 10 7 -1.</_>
<_>0 10 5 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>9 7 3 6 -1.</_>
<_>10 9 1 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>2 16 8 4 -1.</_>
<_>6 16 4 2 2.</_>
<_>2 18 4 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 5 17 9 -1.</_>
<_>2 8 17 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>9 6 11 6 -1.</_>
<_>9 8 11 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 14 6 4 -1.</_>
<_>4 16 6 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>3 16 8 3 -1.</_>
<_>3 17 8 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 0 15 1 -1.</_>
<_>8 0 5 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 13 8 3 -1.</_>
<_>1 13 4 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 5 18 9 -1.</_>
<_>6 8 6 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>4 5 7 9 -1.</_>
<_>4 8 7 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 10 20 10 -1.</_>
<_>10 10 10 5 2.</_>
<_>0 15 10 5 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 1 15 9 -1.</_>
<_>10 1 5 9 3.</_>
</rects>
</_>
<_>
<rects>
<_>9 7 7 6 -1.</_>
<_>9 9 7 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>13 4 4 6 -1.</_>
<_>13 6 4 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 5 2 6 -1.</_>
<_>3 7 2 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 14 18 6 -1.</_>
<_>2 16 18 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 0 14 4 -1.</_>
<_>8 0 7 2 2.</_>
<_>1 2 7 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>11 3 8 15 -1.</_>
<_>11 8 8 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 5 18 9 -1.</_>
<_>6 8 6 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>7 2 13 6 -1.</_>
<_>7 4 13 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 11 10 7 -1.</_>
<_>0 11 5 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 18 18 -1.</_>
<_>6 0 6 18 3.</_>
</rects>
</_>
<_>
<rects>
<_>14 8 6 2 -1.</_>
<_>14 9 6 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 8 12 2 -1.</_>
<_>11 8 6 1 2.</_>
<_>5 9 6 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 0 6 15 -1.</_>
<_>10 5 2 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>2 5 8 8 -1.</_>
<_>6 5 4 4 2.</_>
<_>2 9 4 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 4 6 14 -1.</_>
<_>11 4 3 7 2.</_>
<_>8 11 3 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 14 14 6 -1.</_>
<_>5 17 14 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>9 8 8 6 -1.</_>
<_>9 10 8 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 13 2 6 -1.</_>
<_>6 15 2 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 1 15 12 -1.</_>
<_>4 5 15 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 17 14 2 -1.</_>
<_>11 17 7 1 2.</_>
<_>4 18 7 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 8 14 3 -1.</_>
<_>4 9 14 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>10 4 3 6 -1.</_>
<_>11 6 1 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>3 0 12 12 -1.</_>
<_>3 6 12 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 1 10 19 -1.</_>
<_>6 1 5 19 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 12 13 -1.</_>
<_>4 0 4 13 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 11 7 6 -1.</_>
<_>3 13 7 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 18 6 2 -1.</_>
<_>3 18 3 1 2.</_>
<_>0 19 3 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 6 10 -1.</_>
<_>2 0 2 10 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 9 8 2 -1.</_>
<_>2 10 8 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 7 3 6 -1.</_>
<_>8 9 3 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 8 8 12 -1.</_>
<_>8 8 4 6 2.</_>
<_>4 14 4 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 4 17 9 -1.</_>
<_>0 7 17 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 18 12 2 -1.</_>
<_>2 19 12 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>13 9 5 8 -1.</_>
<_>13 13 5 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 2 8 9 -1.</_>
<_>10 5 8 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 9 18 2 -1.</_>
<_>1 9 9 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 14 8 6 -1.</_>
<_>5 17 8 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 0 8 4 -1.</_>
<_>8 0 4 2 2.</_>
<_>4 2 4 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>9 5 10 6 -1.</_>
<_>9 7 10 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>10 2 9 6 -1.</_>
<_>13 4 3 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 4 18 12 -1.</_>
<_>6 8 6 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>2 0 18 5 -1.</_>
<_>8 0 6 5 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 1 4 18 -1.</_>
<_>2 1 2 9 2.</_>
<_>0 10 2 9 2.</_>
</rects>
</_>
<_>
<rects>
<_>11 6 9 9 -1.</_>
<_>11 9 9 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 14 4 4 -1.</_>
<_>3 14 2 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 7 8 10 -1.</_>
<_>0 7 4 10 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 6 15 1 -1.</_>
<_>5 6 5 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 9 4 6 -1.</_>
<_>7 11 4 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>9 11 3 9 -1.</_>
<_>10 14 1 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>15 3 2 2 -1.</_>
<_>16 3 1 1 2.</_>
<_>15 4 1 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 0 10 6 -1.</_>
<_>5 2 10 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 0 16 2 -1.</_>
<_>11 0 8 1 2.</_>
<_>3 1 8 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 2 15 12 -1.</_>
<_>9 6 5 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>1 4 8 4 -1.</_>
<_>5 4 4 2 2.</_>
<_>1 6 4 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 14 18 6 -1.</_>
<_>6 16 6 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 14 17 6 -1.</_>
<_>0 16 17 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 5 9 8 -1.</_>
<_>5 5 3 8 3.</_>
</rects>
</_>
<_>
<rects>
<_>13 3 4 10 -1.</_>
<_>13 3 2 10 2.</_>
</rects>
</_>
<_>
<rects>
<_>16 3 3 9 -1.</_>
<_>17 6 1 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>11 9 2 3 -1.</_>
<_>11 10 2 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 5 20 6 -1.</_>
<_>0 7 20 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 4 13 9 -1.</_>
<_>6 7 13 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 2 9 6 -1.</_>
<_>4 4 9 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 2 18 6 -1.</_>
<_>8 2 6 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 0 14 20 -1.</_>
<_>12 0 7 10 2.</_>
<_>5 10 7 10 2.</_>
</rects>
</_>
<_>
<rects>
<_>6 2 10 18 -1.</_>
<_>6 8 10 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 2 15 13 -1.</_>
<_>7 2 5 13 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 2 6 6 -1.</_>
<_>7 2 3 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 7 9 9 -1.</_>
<_>1 10 9 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 12 7 6 -1.</_>
<_>4 14 7 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>9 9 9 6 -1.</_>
<_>9 11 9 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 12 2 6 -1.</_>
<_>0 14 2 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 7 8 12 -1.</_>
<_>0 13 8 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 5 16 9 -1.</_>
<_>4 8 16 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 8 16 12 -1.</_>
<_>11 8 8 6 2.</_>
<_>3 14 8 6 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 10 8 2 -1.</_>
<_>11 10 4 1 2.</_>
<_>7 11 4 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 4 18 12 -1.</_>
<_>8 8 6 4 9.</_>
</rects>
</_>
<_>
<rects>
<_>7 7 10 4 -1.</_>
<_>12 7 5 2 2.</_>
<_>7 9 5 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>3 11 17 9 -1.</_>
<_>3 14 17 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>12 2 8 6 -1.</_>
<_>16 2 4 3 2.</_>
<_>12 5 4 3 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 3 3 9 -1.</_>
<_>3 6 1 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>6 1 13 6 -1.</_>
<_>6 3 13 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>8 2 6 18 -1.</_>
<_>8 8 6 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>10 0 10 12 -1.</_>
<_>10 4 10 4 3.</_>
</rects>
</_>
<_>
<rects>
<_>1 16 4 1 -1.</_>
<_>1 16 2 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 18 13 -1.</_>
<_>6 0 6 13 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 18 14 2 -1.</_>
<_>11 18 7 1 2.</_>
<_>4 19 7 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 14 8 4 -1.</_>
<_>4 16 8 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 9 19 -1.</_>
<_>3 0 3 19 3.</_>
</rects>
</_>
<_>
<rects>
<_>17 0 2 17 -1.</_>
<_>17 0 1 17 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 14 2 2 -1.</_>
<_>9 14 1 1 2.</_>
<_>8 15 1 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 2 6 9 -1.</_>
<_>7 5 6 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>8 5 9 8 -1.</_>
<_>8 9 9 4 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 1 19 18 -1.</_>
<_>1 7 19 6 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 3 17 6 -1.</_>
<_>3 5 17 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 9 5 3 -1.</_>
<_>7 10 5 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>9 10 1 2 -1.</_>
<_>9 11 1 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>11 2 3 16 -1.</_>
<_>11 10 3 8 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 14 10 -1.</_>
<_>0 0 7 10 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 2 2 16 -1.</_>
<_>1 2 1 8 2.</_>
<_>0 10 1 8 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 12 1 -1.</_>
<_>0 0 6 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 4 11 6 -1.</_>
<_>7 6 11 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>4 14 8 4 -1.</_>
<_>4 16 8 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 7 10 9 -1.</_>
<_>0 7 5 9 2.</_>
</rects>
</_>
<_>
<rects>
<_>13 3 4 16 -1.</_>
<_>13 3 2 16 2.</_>
</rects>
</_>
<_>
<rects>
<_>3 0 6 8 -1.</_>
<_>3 0 3 8 2.</_>
</rects>
</_>
<_>
<rects>
<_>0 0 14 14 -1.</_>
<_>7 0 7 7 2.</_>
<_>0 7 7 7 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 0 15 18 -1.</_>
<_>7 0 5 18 3.</_>
</rects>
</_>
<_>
<rects>
<_>6 3 12 16 -1.</_>
<_>6 3 6 16 2.</_>
</rects>
</_>
<_>
<rects>
<_>10 5 8 9 -1.</_>
<_>10 8 8 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>7 11 10 3 -1.</_>
<_>7 12 10 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 13 13 6 -1.</_>
<_>5 15 13 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>0 12 3 6 -1.</_>
<_>0 14 3 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 14 18 6 -1.</_>
<_>2 16 18 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>3 1 9 18 -1.</_>
<_>6 7 3 6 9.</_>
</rects>
</_>
<_>
<rects>
<_>0 5 16 12 -1.</_>
<_>0 5 8 12 2.</_>
</rects>
</_>
<_>
<rects>
<_>4 0 16 2 -1.</_>
<_>12 0 8 1 2.</_>
<_>4 1 8 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>1 2 10 4 -1.</_>
<_>6 2 5 2 2.</_>
<_>1 4 5 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>8 10 11 3 -1.</_>
<_>8 11 11 1 3.</_>
</rects>
</_>
<_>
<rects>
<_>5 9 8 2 -1.</_>
<_>5 10 8 1 2.</_>
</rects>
</_>
<_>
<rects>
<_>2 3 3 9 -1.</_>
<_>3 6 1 3 9.</_>
</rects>
</_>
<_>
<rects>
<_>6 0 9 15 -1.</_>
<_>9 5 3 5 9.</_>
</rects>
</_>
<_>
<rects>
<_>9 4 4 6 -1.</_>
<_>9 6 4 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>9 4 4 6 -1.</_>
<_>9 6 4 2 3.</_>
</rects>
</_>
<_>
<rects>
<_>14 6 2 9 -1.</_>
<_>14 9 2 3 3.</_>
</rects>
</_>
<_>
<rects>
<_>2 7 18 4 -1.</_>
<_>2 9 18 2 2.</_>
</rects>
</_>
<_>
<rects>
<_>7 2 6 18 -1.</_>
<_>10 2 3 9 2.</_>
<_>7 11 3 9 2.</_>
</rects>
</_>
<_>
<rects>
<_>5 13 3 6 -1.</_>
<_>6 15 1 2 9.</_>
</rects>
</_>
<_>
<rects>
<_>9 0 7 2 -1.</_>
<_>9 1 7 1 2.</_>
</rects>
</_>
</features>
</cascade>
</opencv_storage>
