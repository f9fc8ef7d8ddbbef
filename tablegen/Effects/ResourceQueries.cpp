//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The queries of -gen-effects that the resource repair asks.
///
//===----------------------------------------------------------------------===//

#include "Effects/ResourceQueries.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

static Code cite(const Origin &Where, StringRef Spelling, StringRef Reason) {
  Code Out;
  Out.comment(Where.getFile() + ": " + Spelling);
  return Reason.empty() ? Out : Out.comment(Reason);
}

static Code getAddressSpaceQuery(const ResourceModel &Resources) {
  SmallVector<std::string> Tests;
  for (unsigned AddressSpace : Resources.AddressSpaces)
    Tests.push_back("AddressSpace == " + utostr(AddressSpace));
  return defineFunction("inline bool holdsResources", {"unsigned AddressSpace"},
                        Code().format("return {};", Tests.empty()
                                                        ? "false"
                                                        : join(Tests, " || ")));
}

static Code getDemandQuery(const ResourceModel &Resources, StringRef Name) {
  bool IsRowSize = Name == "IndexInRows";
  Code Body;
  // A fork's records come later, and win.
  for (const AccessDemand &Demand : reverse(Resources.Demands)) {
    if (Demand.Name != Name)
      continue;
    SmallVector<std::string> Tests;
    for (StringRef Type : Demand.HandleTypes)
      Tests.push_back("isHandle(T, " + quote(Type) + ")");
    for (unsigned AddressSpace : Demand.AddressSpaces)
      Tests.push_back("isGlobal(T, " + utostr(AddressSpace) + ")");
    Body.append(cite(Demand.Where, Name, Demand.Reason))
        .guarded(join(Tests, " || "),
                 "return " + (IsRowSize ? utostr(Demand.Bytes) : "true") + ";");
  }
  return defineFunction(IsRowSize ? "inline unsigned getRowSize"
                                  : "inline bool needs" + Name.str(),
                        {"const Type &T"},
                        Body.line(IsRowSize ? "return 0;" : "return false;"));
}

static Code getDemandQueries(const ResourceModel &Resources) {
  Code Out;
  if (!Resources.Demands.empty())
    Out.verbatim(R"(
inline bool isHandle(const Type &T, StringRef Name) {
  return T.isTargetExtTy() && T.getTargetExtName() == Name;
}

inline bool isGlobal(const Type &T, unsigned AddressSpace) {
  return T.isPointerTy() && T.getPointerAddressSpace() == AddressSpace;
})")
        .blank();
  Out.comment("The demands on accesses. T is the type of a handle, or of the "
              "address of a global.")
      .blank();
  for (StringRef Name : AccessDemandNames)
    Out.append(getDemandQuery(Resources, Name));
  return Out;
}

/// \p GetAnswer gives an empty string where \p Default holds.
static Code
getMakerQuery(const ResourceModel &Resources, StringRef Head, StringRef Default,
              function_ref<std::string(const HandleMaker &)> GetAnswer) {
  Switch Cases;
  for (const HandleMaker &Maker : Resources.HandleMakers)
    if (std::string Answer = GetAnswer(Maker); !Answer.empty())
      Cases.add(emitIntrinsicID(*Maker.Intrinsic),
                cite(Maker.Where, "MakesHandle", Maker.Reason),
                Code().format("return {};", Answer));
  return defineFunction("inline " + Head, {"Intrinsic::ID IID"},
                        Cases.finish("IID", "return " + Default + ";"));
}

Code isem::getResourceQueries(const Model &M) {
  const ResourceModel &Resources = M.Resources;
  Code Out;
  Out.doc("Whether each global in the address space is a resource.")
      .append(getAddressSpaceQuery(Resources))
      .append(getDemandQueries(Resources))
      .doc("The operand that picks one of an array of resources.")
      .append(getMakerQuery(
          Resources, "std::optional<unsigned> getArrayIndexOperand",
          "std::nullopt",
          [](const HandleMaker &Maker) { return utostr(Maker.IndexOperand); }))
      .doc("The operand that says whether that index may differ between lanes.")
      .append(getMakerQuery(
          Resources, "std::optional<unsigned> getNonUniformOperand",
          "std::nullopt",
          [](const HandleMaker &Maker) {
            return Maker.MarkOperand ? utostr(*Maker.MarkOperand) : "";
          }))
      .doc("The intrinsic that says so where no operand does.")
      .append(getMakerQuery(
          Resources, "Intrinsic::ID getNonUniformMark",
          "Intrinsic::not_intrinsic", [](const HandleMaker &Maker) {
            return Maker.MarkCall ? emitIntrinsicID(*Maker.MarkCall) : "";
          }));
  return Out;
}
