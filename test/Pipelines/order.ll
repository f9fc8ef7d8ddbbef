; DEFINE: %{order} = -print-pipeline-passes -disable-output %s | tr ',()' '\n\n\n' \
; DEFINE:   | grep -E 'isem-|amdgpu-attributor' | awk '!Seen[$0]++' | FileCheck %s --match-full-lines \
; DEFINE:   --implicit-check-not=-
; RUN: %isem-opt -passes='default<O2>' %{order} --check-prefixes=CHECK,UNPIN,FOLD,STOCK,INFER,PIN
; RUN: %isem-opt -passes='lto<O2>' %{order} --check-prefixes=CHECK,UNPIN,FOLD,STOCK,INFER
; RUN: %isem-opt -passes='thinlto<O2>' %{order} --check-prefixes=CHECK,UNPIN,FOLD,STOCK,INFER
; RUN: %isem-opt -passes='lto-pre-link<O2>' %{order} --check-prefixes=CHECK,UNPIN,FOLD,PIN
; RUN: %isem-opt -passes='thinlto-pre-link<O2>' %{order} --check-prefixes=CHECK,UNPIN,FOLD,PIN
; RUN: %isem-opt -passes='default<O0>' %{order} --check-prefixes=CHECK,UNPIN,INFER,PIN

; RUN: %isem-opt -passes='default<O2>' -isem-disable-pass=isem-results,isem-fold,isem-attributor \
; RUN:   %{order} --check-prefixes=CHECK,STOCK
; DEFINE: %{none} = -isem-disable-pass=isem-annotate,isem-results,isem-fold,isem-attributor,isem-repair
; RUN: %isem-opt -passes='default<O2>' %{none} %{order} --check-prefix=STOCK
; RUN: %isem-opt -passes='lto<O2>' %{none} %{order} --check-prefix=STOCK
; RUN: %isem-opt -passes='thinlto<O2>' %{none} %{order} --check-prefix=STOCK

; CHECK: isem-annotate
; UNPIN: isem-unpin
; FOLD: isem-results
; FOLD: isem-fold
; STOCK: amdgpu-attributor
; INFER: isem-attributor<correct>
; PIN: isem-pin
; CHECK: isem-repair

target triple = "amdgcn-amd-amdhsa"
