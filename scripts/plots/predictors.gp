# Shared by the intercept bench's plots. TEXT3 is the number of predictors.
array PREDICTORS[4] = ["classic", "kinematic", "calibrated", "own"]
array PREDICTOR_COLOURS[4] = [ORANGE, SKY, BLUE, PURPLE]
array PREDICTOR_MARKS[4] = [9, 5, 7, 13]
COUNT = int(TEXT3)
set border 3
set grid xtics ytics
