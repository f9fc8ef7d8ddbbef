def : Semantics<[int_amdgcn_wave_barrier], [TableAnswer<ClobberTable, "always">]>;
def : Semantics<[int_amdgcn_ds_append], [NotInTable<AddressOperandTable, ArgIndex<0>>]>;
def : Semantics<[int_amdgcn_load_to_lds], [TableAnswer<InferredSpacesTable, "any">]>;
def : Semantics<[int_amdgcn_raw_atomic_buffer_load], [NotInTable<TrimmedLoadTable>]>;
def : Semantics<[int_amdgcn_raw_ptr_buffer_store_format],
                [TableAnswer<StorePaddingTable, "unknown">]>;
def : Semantics<[int_amdgcn_mbcnt_lo],
                [ResultIsAlwaysUniform<(all OperandAtMost<0, 0>)>,
                 ResultIsDivergent<(not OperandAtMost<0, 0>)>]>;
