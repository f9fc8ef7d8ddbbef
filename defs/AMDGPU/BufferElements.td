//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The buffer accesses that can do with fewer elements of their vector. The
// backend's own table of image intrinsics says the same of those.
//
//===----------------------------------------------------------------------===//

// An atomic load is not here, because its width is part of what it promises.
def TrimmedLoadTable : FactTable<"trimmed_buffer_load", "isTrimmedBufferLoad",
  "Elements of the result that nothing uses need not be loaded.">;

def : SemanticsMatching<[
  "llvm.amdgcn.{raw,struct}{,.ptr}.{buffer.load,buffer.load.format}",
  "llvm.amdgcn.{raw,struct}{,.ptr}.tbuffer.load",
  "llvm.amdgcn.s.buffer.load"], [InTable<TrimmedLoadTable>]>;

def StorePaddingTable : FactTable<"buffer_store_padding", "getStorePadding",
  "What a store writes to the channels of the format that its first operand "
  "has no element for. Elements at the end that have this value are dropped.",
  ["unknown", "zero", "first_element"], conditional = true>;

def PadsWithZero : Subtarget<["default-component-zero"]>;
def PadsWithFirst : Subtarget<["default-component-broadcast"]>;

def : SemanticsMatching<
  ["llvm.amdgcn.{raw,struct}{,.ptr}.{buffer.store.format,tbuffer.store}"],
  [TableAnswer<StorePaddingTable, "zero",
               when = (all PadsWithZero, (not PadsWithFirst))>,
   TableAnswer<StorePaddingTable, "first_element", when = (all PadsWithFirst)>],
  "LLVM leaves out the forms that take a pointer, but they select to the same "
  "instructions.">;
