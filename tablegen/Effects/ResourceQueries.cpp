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

#include "Effects/Resources.h"
#include "Target/PrintTarget.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

static std::string cite(const Origin &Where, StringRef Spelling,
                        StringRef Reason) {
  return comment(2, Where.getFile() + ": " + Spelling) +
         (Reason.empty() ? "" : comment(2, Reason));
}

static std::string getAddressSpaceQuery(const ResourceModel &Resources) {
  Phrases Tests;
  for (unsigned AddressSpace : Resources.AddressSpaces)
    Tests.emplace_back("AddressSpace == " + utostr(AddressSpace));
  return defineFunction(
      "inline bool holdsResources", {"unsigned AddressSpace"},
      statement(2, "return ", Tests.empty() ? "false" : list(Tests, " || ")));
}

static std::string getDemandQuery(const ResourceModel &Resources,
                                  StringRef Name) {
  bool IsRowSize = Name == "IndexInRows";
  std::string Body;
  for (const AccessDemand &Demand : Resources.Demands) {
    if (Demand.Name != Name)
      continue;
    Phrases Tests;
    for (StringRef Type : Demand.HandleTypes)
      Tests.emplace_back("isHandle(T, " + quote(Type) + ")");
    for (unsigned AddressSpace : Demand.AddressSpaces)
      Tests.emplace_back("isGlobal(T, " + utostr(AddressSpace) + ")");
    Body += cite(Demand.Where, Name, Demand.Reason) +
            guarded(2, list(Tests, " || "),
                    "return " + (IsRowSize ? utostr(Demand.Bytes) : "true"));
  }
  return defineFunction(
      IsRowSize ? "inline unsigned getRowSize"
                : "inline bool needs" + Name.str(),
      {"const Type &T"},
      Body + (IsRowSize ? "  return 0;\n" : "  return false;\n"));
}

/// \p GetAnswer gives an empty string where \p Default holds.
static std::string
getMakerQuery(const ResourceModel &Resources, StringRef Head, StringRef Default,
              function_ref<std::string(const HandleMaker &)> GetAnswer) {
  Switch Cases;
  for (const HandleMaker &Maker : Resources.HandleMakers)
    if (std::string Answer = GetAnswer(Maker); !Answer.empty())
      Cases.addReturn(emitIntrinsicID(*Maker.Intrinsic),
                      cite(Maker.Where, "MakesHandle", Maker.Reason), Answer);
  return defineFunction("inline " + Head, {"Intrinsic::ID IID"},
                        Cases.finish("IID", Default));
}

static std::string getWideningQuery(const ResourceModel &Resources) {
  std::string Body;
  for (const WidenedInteger &Integer : Resources.Widened)
    Body += cite(Integer.Where, "WidensInteger", Integer.Reason) +
            guarded(2, "Bits == " + utostr(Integer.Bits), "return true");
  return defineFunction("inline bool needsWidening", {"unsigned Bits"},
                        Body + "  return false;\n");
}

void isem::emitResourceQueries(const ResourceModel &Resources,
                               raw_ostream &OS) {
  OS << doc("Whether each global in the address space is a resource.")
     << getAddressSpaceQuery(Resources)
     << comment(0,
                "The demands on accesses. T is the type of a handle, or of the "
                "address of a global.")
     << '\n';
  for (StringRef Name : AccessDemandNames)
    OS << getDemandQuery(Resources, Name);
  OS << doc("The operand that picks one of an array of resources.")
     << getMakerQuery(
            Resources, "std::optional<unsigned> getArrayIndexOperand",
            "std::nullopt",
            [](const HandleMaker &Maker) { return utostr(Maker.IndexOperand); })
     << doc("The operand that says whether that index may differ between "
            "lanes.")
     << getMakerQuery(Resources, "std::optional<unsigned> getNonUniformOperand",
                      "std::nullopt",
                      [](const HandleMaker &Maker) {
                        return Maker.MarkOperand ? utostr(*Maker.MarkOperand)
                                                 : "";
                      })
     << doc("The intrinsic that says so where no operand does.")
     << getMakerQuery(Resources, "Intrinsic::ID getNonUniformMark",
                      "Intrinsic::not_intrinsic",
                      [](const HandleMaker &Maker) {
                        return Maker.MarkCall ? emitIntrinsicID(*Maker.MarkCall)
                                              : "";
                      })
     << doc("Whether integers of this width must be computed in 32 bits.")
     << getWideningQuery(Resources);
}
