// Where each routine starts in the microcode, by the controller's state.
//
// Generated. Combinational. The bits of a word are:
//
//     6:0  start  the routine's first address

`default_nettype none

module fap_entries (
  input  wire [4:0] address_i,
  output reg  [6:0] word_o
);
  always @* begin
    (* rom_style = "logic" *)
    case (address_i)
      5'd02: word_o = {7'd000};  // Load
      5'd04: word_o = {7'd004};  // Frobenius maps
      5'd05: word_o = {7'd009};  // First addition
      5'd06: word_o = {7'd014};  // Mixed addition
      5'd07: word_o = {7'd047};  // Doubling
      5'd08: word_o = {7'd060};  // Back to affine
      5'd03: word_o = {7'd073};  // Output
      5'd13: word_o = {7'd074};  // Take in a part
      5'd14: word_o = {7'd081};  // Affine addition
      5'd15: word_o = {7'd102};  // Affine doubling
      5'd16: word_o = {7'd121};  // Copy a part
      5'd17: word_o = {7'd123};  // Skip a part
      default: word_o = 7'd0;
    endcase
  end
endmodule

`default_nettype wire
