include "DirectX.td"

def : Override<[int_dx_resource_getpointer],
               [IsConvergent, Memory<[IntrNoMem]>], "As in LLVM 23.">;
