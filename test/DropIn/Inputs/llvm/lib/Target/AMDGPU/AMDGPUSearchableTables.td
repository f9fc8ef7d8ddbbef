// The mock's lists of uniformity are never compiled.

def : SourceOfDivergence<int_amdgcn_mbcnt_lo>;
def : SourceOfDivergence<int_amdgcn_mbcnt_hi>;

foreach Wide = [false, true] in
def : SourceOfDivergence<int_amdgcn_ds_swizzle>;

def : AlwaysUniform<int_amdgcn_readfirstlane>;
def : AlwaysUniform<int_amdgcn_readlane>;
