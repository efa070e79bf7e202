// Notes in hertz. A tune that comes with a bite starts with rests, to let the bite's own finish.
export const thud = [0, 0, 147, 110];
export const rise = [0, 0, 523, 784, 1175];
export const fall = [0, 0, 784, 587, 392];
export const chime = [1047, 1319, 1568];
export const blip = [440];
export const alarm = [880, 0, 880, 0, 880];
export const boom = [131, 98, 73, 55];
