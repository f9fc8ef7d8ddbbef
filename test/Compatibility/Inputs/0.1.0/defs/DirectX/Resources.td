//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Resource handles and pointers. DXIL has no pointers into resources: the
// backend rewrites each access in terms of one handle and an index.
//
//===----------------------------------------------------------------------===//

def : Semantics<[int_dx_resource_getpointer],
  [Memory<[IntrReadMem, IntrInaccessibleMemOnly]>, NotConvergent],
  "Reading memory keeps GVN from making a phi of it. It involves no other "
  "lane, so it may sink, and a loop around it may unroll.">;

def : Semantics<[int_dx_resource_getpointer], [MayBeFreed<RetIndex>],
  "The DirectX documents do not say how long a resource lives.">;

def : Semantics<[int_dx_resource_getpointer, int_dx_resource_handlefrombinding,
                 int_dx_resource_handlefromimplicitbinding],
  [ResultMustNotMerge], "The backend traces each access to one resource.">;

defvar NamesOneResource = "The backend traces the handle to one binding.";

def : Semantics<[int_dx_resource_getpointer,
                 int_dx_resource_load_typedbuffer,
                 int_dx_resource_store_typedbuffer,
                 int_dx_resource_load_rawbuffer,
                 int_dx_resource_store_rawbuffer,
                 int_dx_resource_load_cbufferrow_2,
                 int_dx_resource_load_cbufferrow_4,
                 int_dx_resource_load_cbufferrow_8,
                 int_dx_resource_updatecounter],
                [OperandMustNotMerge<ArgIndex<0>>], NamesOneResource>;
def : SemanticsIfExists<["int_dx_resource_getdimensions_x"],
                        [OperandMustNotMerge<ArgIndex<0>>], NamesOneResource>;

def : Semantics<[int_dx_resource_casthandle], [Leaf],
  "Only changes the type of a handle while the backend lowers it.">;
