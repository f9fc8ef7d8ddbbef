//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the hooks have in common.
///
//===----------------------------------------------------------------------===//

#include "Hooks.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem::dropin;

ArrayRef<Hook> isem::dropin::getHooks() {
  static const std::vector<Hook> All = [] {
    std::vector<Hook> Hooks;
    addBuildHooks(Hooks);
    addAttributorHooks(Hooks);
    addFoldHooks(Hooks);
    addTableHooks(Hooks);
    addAccessHooks(Hooks);
    addResultHooks(Hooks);
    return Hooks;
  }();
  return All;
}

/// The names of the first parameters in \p Head, if they have \p Types.
static std::optional<SmallVector<StringRef>> matchParameters(Tokens Head,
                                                             StringRef Types) {
  Tokens Rest = Head.drop_until([](StringRef Token) { return Token == "("; });
  SmallVector<StringRef> Names;
  for (StringRef Type : split(Types, ',')) {
    if (Rest.empty() || Rest.front() == ")")
      return std::nullopt;
    Tokens Parameter = Rest.drop_front().take_until(
        [](StringRef Token) { return Token == "," || Token == ")"; });
    if (Parameter.empty())
      return std::nullopt;
    std::string Spelled;
    for (StringRef Token : Parameter.drop_back())
      if (Token != "const")
        Spelled += Token;
    if (!is_contained(split(Type, '|'), Spelled))
      return std::nullopt;
    Names.push_back(Parameter.back());
    Rest = Rest.drop_front(Parameter.size() + 1);
  }
  return Names;
}

Expected<HookedFunction> HookedFunction::find(const SourceFile &File,
                                              StringRef Name, StringRef Types) {
  SmallVector<HookedFunction> Fitting;
  for (const Definition &Overload : File.findOverloads(Name))
    if (auto Names = matchParameters(Overload.Head, Types))
      Fitting.push_back({Overload, *Names});
  if (Fitting.size() == 1)
    return Fitting.front();
  if (Error E = File.findFunction(Name).takeError())
    return E;
  return File.error("the first parameters of " + Name +
                    " must have names, and the types " + Types);
}

std::string isem::dropin::indentLines(StringRef Lines, StringRef Margin) {
  std::string Text;
  for (StringRef Line : split(Lines, '\n'))
    Text += ((Line.empty() ? "" : Margin) + Line + "\n").str();
  return Text;
}

std::string HookedFunction::fillIn(const Twine &Lines) const {
  std::string Statements = Lines.str();
  for (auto [Index, Name] : enumerate(Parameters)) {
    SmallVector<StringRef> Parts;
    StringRef(Statements).split(Parts, "{" + utostr(Index) + "}");
    Statements = join(Parts, Name);
  }
  return Statements;
}

void HookedFunction::insert(SourceFile &File, const StringRef *After,
                            const Twine &Lines) const {
  std::string Indentation = File.getIndentation(After[1]).str();
  if (After[1] == "}")
    Indentation += "  ";
  // Between two paragraphs, the lines make a third.
  StringRef Gap(After->end(), After[1].begin() - After->end());
  std::string Text = Gap.contains("\n\n") || Gap.contains("\n\r\n") ? "\n" : "";
  File.insertAfter(*After, Text + indentLines(fillIn(Lines), Indentation));
}

void HookedFunction::insertAsDefault(SourceFile &File, const Switch &Cases,
                                     const Twine &Lines) const {
  for (const Arm &A : Cases.Arms)
    if (A.isDefault())
      return insert(File,
                    A.Code.empty() || A.Code[0] != "{" ? &A.Labels.back().back()
                                                       : A.Code.begin(),
                    Lines);
  // After the switch, they would also run for a case that ends in a `break`.
  StringRef Margin = File.getIndentation(Cases.Statement.front());
  std::string Text =
      !Cases.Arms.empty() && Cases.Arms.back().FallsThrough ? "  break;\n" : "";
  Text += "default:\n" + indentLines(fillIn(Lines) + "\nbreak;", "  ");
  File.insertAfter(Cases.Statement.end()[-2],
                   indentLines(StringRef(Text).drop_back(), Margin));
}

const StringRef *isem::dropin::findStatementStart(const StringRef *Token) {
  auto EndsLabel = [](const StringRef *At) {
    return *At == ":" && is_contained({"if", "return", "switch"}, At[1]);
  };
  do
    --Token;
  while (!is_contained({";", "{", "}"}, *Token) && !Token->starts_with("#") &&
         !EndsLabel(Token));
  return Token[1] == "else" ? nullptr : Token;
}

Error isem::dropin::addIncludes(SourceFile &File, const Twine &Lines) {
  // A header joins the backend's own, and a generated section follows them all.
  std::string Text = Lines.str();
  bool IsHeader = StringRef(Text).starts_with("#include");
  if (!IsHeader)
    Text.insert(0, "\n");
  StringRef Last;
  int Depth = 0;
  for (StringRef Token : File.getTokens()) {
    if (!Token.starts_with("#") ||
        (IsHeader && !Last.empty() && Token.contains("\"llvm/")))
      break;
    StringRef Directive = Token.drop_front().ltrim();
    Depth += Directive.starts_with("if") - Directive.starts_with("endif");
    if (!Depth && Directive.starts_with("include"))
      Last = Token;
  }
  if (Last.empty())
    return File.error("cannot find the #include lines at its top");
  if (none_of(File.Inserted, [&](const Insertion &Other) {
        return StringRef(Other.Text).ends_with(Text);
      }))
    File.insertAfter(Last, Text);
  return Error::success();
}
