converter/inferred/carry_adder.v
converter/tnaf_adder.v
converter/tnaf_stage.v
converter/tnaf_converter.v
converter/accelerated/tauscope_core.v
