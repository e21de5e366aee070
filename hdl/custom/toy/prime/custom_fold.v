// What falls off the bottom of a multiplier's columns, times 2^-16 modulo p; after the last step, times 2^-8.
//
// Generated. Combinational. Where a limb of such a constant is one or two powers of 2, shifts do for a product.

`default_nettype none

module custom_fold (
  input  wire [8:0] low_i,
  input  wire last_i,
  output wire [59:0] sums_o
);
  /* verilator no_inline_module */
  function signed [19:0] widened(input [8:0] limb);
    widened = {{11{limb[8]}}, limb};
  endfunction

  wire signed [19:0] low0 = widened(low_i[0 +: 9]);

  assign sums_o[0 +: 20] = (last_i ? - (low0 <<< 4) : (low0 <<< 4) - (low0 <<< 0));
  assign sums_o[20 +: 20] = 20'sd0;
  assign sums_o[40 +: 20] = 20'sd0;
endmodule

`default_nettype wire
