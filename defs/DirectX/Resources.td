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
#ifdef LLVM_22_OR_LATER
def : Semantics<[int_dx_resource_getdimensions_x],
                [OperandMustNotMerge<ArgIndex<0>>], NamesOneResource>;
#endif

// LLVM 23 and main gained these one by one, so none is certain to exist.
class ResourceIntrinsics<list<string> names, FactList facts, string reason>
    : SemanticsIfExists<!foreach(Name, names, "int_dx_resource_" # Name), facts,
                        reason>;

def BasePointers : ResourceIntrinsics<["getbasepointer"],
  [Memory<[IntrReadMem, IntrInaccessibleMemOnly]>, NotConvergent,
   MayBeFreed<RetIndex>, ResultMustNotMerge, OperandMustNotMerge<ArgIndex<0>>],
  "It is getpointer without an index.">;

def HeapHandles : ResourceIntrinsics<["handlefromheap"], [ResultMustNotMerge],
  "The backend traces each access to one resource.">;

defvar SamplesByQuad = ["sample", "sample_clamp", "samplebias",
                        "samplebias_clamp", "samplecmp", "samplecmp_clamp",
                        "calculate_lod", "calculate_lod_unclamped"];

def ImplicitDerivatives : ResourceIntrinsics<SamplesByQuad, [IsConvergent],
  "It finds the level of detail from the other lanes of its quad.">;

def SampledTextures : ResourceIntrinsics<SamplesByQuad #
    ["samplecmplevelzero", "samplegrad", "samplegrad_clamp", "samplelevel",
     "gather", "gather_cmp"],
  [OperandMustNotMerge<ArgIndex<0>>, OperandMustNotMerge<ArgIndex<1>>],
  "The backend traces the texture and the sampler to one binding each.">;

def NewerAccesses : ResourceIntrinsics<
  ["atomic_binop", "getdimensions_levels_xy", "getdimensions_xy", "load_level",
   "store_texture"], [OperandMustNotMerge<ArgIndex<0>>], NamesOneResource>;

def : Semantics<[int_dx_resource_casthandle], [Leaf],
  "Only changes the type of a handle while the backend lowers it.">;

#ifdef LLVM_22_OR_LATER
def ArrayIndexMark : MarkedByCall<int_dx_resource_nonuniformindex>;
#else
def ArrayIndexMark : MarkedByFlag<ArgIndex<4>>;

// LLVM 22 does not sink them, because it allows no phi of handles.
def : Semantics<[int_dx_resource_handlefrombinding,
                 int_dx_resource_handlefromimplicitbinding], [CallsStayApart],
  "One call for two branches would have an index that differs between lanes, "
  "and no mark to say so.">;
#endif

def BindingOperands
    : MakesHandle<[int_dx_resource_handlefrombinding,
                   int_dx_resource_handlefromimplicitbinding],
                  ArgIndex<3>, ArrayIndexMark>;

if !exists<Intrinsic>("int_dx_resource_handlefromheap") then
def HeapOperands
    : MakesHandle<[!cast<Intrinsic>("int_dx_resource_handlefromheap")],
                  ArgIndex<0>, ArrayIndexMark>;

def BufferFields
    : HandleDemands<["dx.RawBuffer", "dx.TypedBuffer", "dx.CBuffer"],
  [OneOffset, ConstantField], "The backend reads only the last offset.">;

defvar FewOverloads = "The DXIL operations have no other overloads.";

def BufferScalars
    : HandleDemands<["dx.RawBuffer", "dx.TypedBuffer", "dx.CBuffer"],
                    [PlainScalars], FewOverloads>;

def RawBufferIndex : HandleDemands<["dx.RawBuffer"], [IndexInBytes],
  "The backend takes the index for the offset of the DXIL operation.">;

def TypedBufferElements : HandleDemands<["dx.TypedBuffer"], [WholeOrComponent],
  "DXIL loads and stores whole elements, of which the backend can extract or "
  "insert one component.">;

defvar LoadsRows = "DXIL loads a row, and extracts a constant position.";

def CBufferMembers : HandleDemands<["dx.CBuffer"],
  [ConstantIndex, IndexInRows<16>], LoadsRows>;

// Clang makes a global of each member of a cbuffer.
def CBufferGlobals : GlobalDemands<[2],
  [OneOffset, ConstantField, IndexInRows<16>], LoadsRows>;

def CBufferScalars : GlobalDemands<[2], [PlainScalars], FewOverloads>;

#ifndef LLVM_22_OR_LATER
def CBufferArrays : GlobalDemands<[2], [WholeArrayElements],
  "The backend pads the elements to rows, and drops an offset within one.">;
#endif

def NoByteArithmetic : WidensInteger<8,
  "DXIL has no i8, to which the optimizer narrows divisions and switches. The "
  "backend widens it again without regard to the high bits.">;
