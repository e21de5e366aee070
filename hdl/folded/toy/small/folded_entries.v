// Where each routine starts in the microcode, by the controller's state.
//
// Generated. Combinational. The bits of a word are:
//
//     6:0  start  the routine's first address

`default_nettype none

module folded_entries (
  input  wire [3:0] address_i,
  output reg  [6:0] word_o
);
  always @* begin
    (* rom_style = "logic" *)
    case (address_i)
      4'd02: word_o = {7'd000};  // Load
      4'd03: word_o = {7'd014};  // Q is infinity
      4'd04: word_o = {7'd015};  // Doubling
      4'd05: word_o = {7'd029};  // Frobenius map
      4'd06: word_o = {7'd032};  // First addition
      4'd07: word_o = {7'd035};  // Mixed addition
      4'd08: word_o = {7'd057};  // Doubling of P
      4'd09: word_o = {7'd069};  // Inversion: start
      4'd10: word_o = {7'd071};  // Inversion: square
      4'd11: word_o = {7'd072};  // Inversion: double k
      4'd12: word_o = {7'd074};  // Inversion: add 1 to k
      4'd13: word_o = {7'd077};  // Back to affine
      4'd14: word_o = {7'd081};  // Output
      default: word_o = 7'd0;
    endcase
  end
endmodule

`default_nettype wire
