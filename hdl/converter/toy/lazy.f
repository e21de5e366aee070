converter/ripple/carry_adder.v
converter/tnaf_lazy.v
converter/lazy/tauscope_core.v
