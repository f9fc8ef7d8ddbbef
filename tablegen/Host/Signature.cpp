//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads signatures from LLVM's LLVMType records.
///
//===----------------------------------------------------------------------===//

#include "Host/Signature.h"
#include "Host/HostLLVM.h"
#include "Support/RecordSet.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

constexpr unsigned MaxCode = 1U << 24;

std::optional<unsigned> TypeFacts::getIntWidth() const {
  unsigned Width = 0;
  if (Classes != Int || StringRef(Element).substr(1).getAsInteger(10, Width))
    return std::nullopt;
  return Width;
}

std::optional<unsigned> TypeFacts::getAddressSpace() const {
  if (Classes != Pointer || Element.empty())
    return std::nullopt;
  unsigned AddressSpace = 0;
  StringRef Number = StringRef(Element).split('(').second.rtrim(')');
  return Number.getAsInteger(10, AddressSpace) ? 0 : AddressSpace;
}

bool TypeFacts::narrowElement(const TypeFacts &Other) {
  Classes &= Other.Classes;
  if (Element.empty())
    Element = Other.Element;
  return Classes && (Other.Element.empty() || Element == Other.Element);
}

bool TypeFacts::narrowShape(const TypeFacts &Other) {
  MustBeVector |= Other.MustBeVector;
  if (!NumElements)
    NumElements = Other.NumElements;
  return (!Other.NumElements || NumElements == Other.NumElements) &&
         !(MustBeVector && NumElements == 0U);
}

bool TypeFacts::includes(const TypeFacts &Other) const {
  return !(Other.Classes & ~Classes) &&
         (Element.empty() || Element == Other.Element) &&
         (!NumElements || NumElements == Other.NumElements) &&
         (!MustBeVector || Other.MustBeVector || Other.NumElements > 0U);
}

std::string TypeFacts::spell() const {
  std::string Scalar = !Element.empty()     ? Element
                       : Classes == Int     ? "an integer type"
                       : Classes == FP      ? "a floating-point type"
                       : Classes == Pointer ? "a pointer type"
                                            : "any type";
  if (NumElements.value_or(0))
    return formatv("<{} x {}>", NumElements.value_or(0), Scalar);
  return MustBeVector ? "a vector of " + Scalar : Scalar;
}

std::string TypeSpec::spell() const {
  if (IsOpaque)
    return OpaqueSpelling;
  if (ElementFrom && ElementFrom == ShapeFrom)
    return "T" + std::to_string(*ElementFrom);
  std::string Element = ElementFrom
                            ? "element of T" + std::to_string(*ElementFrom)
                            : Facts.spell();
  return ShapeFrom ? Element + " in the shape of T" + std::to_string(*ShapeFrom)
                   : Element;
}

const TypeSpec *Signature::at(int Index) const {
  if (Index == 0)
    return Results.size() == 1 ? &Results.front() : nullptr;
  return Index > 0 && size_t(Index) <= Params.size() ? &Params[Index - 1]
                                                     : nullptr;
}

TypeFacts Signature::getFacts(const TypeSpec &Spec) const {
  TypeFacts Facts = Spec.Facts;
  if (Spec.ElementFrom)
    Facts.narrowElement(Overloads[*Spec.ElementFrom]);
  if (Spec.ShapeFrom)
    Facts.narrowShape(Overloads[*Spec.ShapeFrom]);
  return Facts;
}

SignatureReader::SignatureReader(RecordSet &Records) {
  for (const Record *Type : Records.getEvery("LLVMType"))
    if (getOverloadIndexField(*Type).empty())
      ByEncoding.try_emplace(
          RecordReader(*Type, Records).getInts("Sig", 0, MaxCode), Type);
  if (const Record *Code = Records.Keeper.getDef("IIT_VEC_ELEMENT"))
    ElementOfCode = RecordReader(*Code, Records).getInt("Number", 0, MaxCode);
}

static TypeFacts readOverloadedType(StringRef Name,
                                    ArrayRef<unsigned> Encoding) {
  TypeFacts Facts;
  // Where there is a third code, it decides: LLVM has floats named iAny. Its
  // halves limit the shape and the element.
  if (Encoding.size() == 3) {
    unsigned Shape = Encoding[2] >> 4, Element = Encoding[2] & 0xf;
    if (Element >= 1 && Element <= 3)
      Facts.Classes = std::array{TypeFacts::Int, TypeFacts::FP,
                                 TypeFacts::Pointer}[Element - 1];
    Facts.MustBeVector = Shape == 1;
    if (Shape == 2)
      Facts.NumElements = 0;
    return Facts;
  }
  Facts.Classes = StringSwitch<unsigned>(Name)
                      .Case("iAny", TypeFacts::Int)
                      .Case("fAny", TypeFacts::FP)
                      .Case("pAny", TypeFacts::Pointer)
                      .Default(TypeFacts::Any);
  Facts.MustBeVector = Name == "vAny";
  if (Name == "pAny")
    Facts.NumElements = 0;
  return Facts;
}

TypeFacts isem::readValueType(const Record &Def, RecordReader &Owner) {
  RecordReader VT(Def, Owner);
  TypeFacts Facts;
  Facts.NumElements = 0;
  StringRef Element = Def.getName();
  if (VT.getBit("isVector")) {
    const Record *ElementDef = VT.getRecord("ElementType");
    if (!ElementDef || VT.getBit("isScalable"))
      return {};
    Element = ElementDef->getName();
    Facts.NumElements = VT.getInt("nElem", 1, MaxCode);
  }
  Facts.Classes = VT.getBit("isInteger") ? TypeFacts::Int
                  : VT.getBit("isFP")    ? TypeFacts::FP
                                         : TypeFacts::Other;
  Facts.Element = StringSwitch<StringRef>(Element)
                      .Case("f16", "half")
                      .Case("bf16", "bfloat")
                      .Case("f32", "float")
                      .Case("f64", "double")
                      .Case("MetadataVT", "metadata")
                      .Case("token", "token")
                      .Default(Facts.Classes == TypeFacts::Int ? Element : "");
  if (Facts.Classes == TypeFacts::Int && !Facts.getIntWidth())
    Facts.Element.clear();
  return Facts;
}

TypeSpec SignatureReader::readDerivedType(RecordReader &Type, unsigned Source) {
  TypeSpec Spec;
  if (Type.is("LLVMVectorElementType")) {
    Spec.ElementFrom = Source;
    Spec.Facts.NumElements = 0;
  } else if (Type.is("LLVMScalarOrSameVectorWidth")) {
    std::vector<unsigned> Encoding = Type.getInts("Sig", 0, MaxCode);
    // Two codes for the shape come before the element's own.
    Encoding.erase(Encoding.begin(),
                   Encoding.begin() + (Encoding.size() < 2 ? 0 : 2));
    Spec.ShapeFrom = Source;
    if (auto It = ByEncoding.find(Encoding); It != ByEncoding.end())
      Spec.Facts.narrowElement(readType(*It->second, Type).Facts);
    else if (Encoding.size() == 2 && Encoding[0] == ElementOfCode)
      Spec.ElementFrom = Encoding[1] & 0xff;
    else
      Spec.IsOpaque = true;
  } else if (Type.getSpelling() == "LLVMMatchType") {
    Spec.ElementFrom = Spec.ShapeFrom = Source;
  } else {
    Spec.IsOpaque = true;
  }
  return Spec;
}

TypeSpec SignatureReader::readType(const Record &Def, RecordReader &Owner) {
  if (auto It = Cache.find(&Def); It != Cache.end())
    return It->second;

  RecordReader Type(Def, Owner);
  TypeSpec Spec;
  std::string Arguments;
  if (StringRef Field = getOverloadIndexField(Def); !Field.empty()) {
    unsigned Source = Type.getInt(Field, 0, MaxCode);
    Spec = readDerivedType(Type, Source);
    Arguments = formatv("<{}>", Source);
  } else if (Type.is("LLVMQualPointerType")) {
    std::vector<unsigned> Encoding = Type.getInts("Sig", 0, MaxCode);
    Spec.Facts = {TypeFacts::Pointer, "ptr", 0, false};
    if (Encoding.size() == 2)
      Spec.Facts.Element = formatv("ptr addrspace({})", Encoding[1]);
  } else if (const Record *VT = Type.getRecord("VT")) {
    Spec.IsOverloaded = Type.is("LLVMAnyType");
    Spec.Facts =
        Spec.IsOverloaded
            ? readOverloadedType(VT->getName(), Type.getInts("Sig", 0, MaxCode))
            : readValueType(*VT, Type);
    Spec.IsOpaque = !Spec.IsOverloaded && !Spec.Facts.isFixed();
  }
  if (Spec.IsOpaque)
    Spec.OpaqueSpelling = Type.getSpelling().str() + Arguments;
  if (Type.ok())
    Cache[&Def] = Spec;
  return Spec;
}

Signature SignatureReader::read(RecordReader &Owner) {
  Signature Sig;
  auto ReadList = [&](StringRef Field, std::vector<TypeSpec> &Specs) {
    for (const Record *Type : Owner.getRecords(Field)) {
      if (Type->getName() == "llvm_vararg_ty") {
        Sig.IsVarArg = true;
        continue;
      }
      TypeSpec &Spec = Specs.emplace_back(readType(*Type, Owner));
      if (Spec.IsOverloaded) {
        Spec.ElementFrom = Spec.ShapeFrom = Sig.Overloads.size();
        Sig.Overloads.push_back(Spec.Facts);
      }
    }
  };
  ReadList("RetTypes", Sig.Results);
  ReadList("ParamTypes", Sig.Params);

  for (TypeSpec &Spec : concat<TypeSpec>(Sig.Results, Sig.Params)) {
    if (std::max(Spec.ElementFrom, Spec.ShapeFrom) >= Sig.Overloads.size()) {
      Owner.error("a type refers to an overloaded type that does not exist");
      return {};
    }
    // Only a vector has an element type to take.
    if (Spec.ElementFrom && !Spec.ShapeFrom)
      Sig.Overloads[*Spec.ElementFrom].MustBeVector = true;
  }
  return Sig;
}
