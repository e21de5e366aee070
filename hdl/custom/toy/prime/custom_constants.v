// The program's constants, by the input's action.
//
// Generated. Combinational. The bits of a word are:
//
//    26:0  value  as a register holds it

`default_nettype none

module custom_constants (
  input  wire [4:0] address_i,
  output reg  [26:0] word_o
);
  always @* begin
    (* rom_style = "logic" *)
    case (address_i)
      5'd04: word_o = {27'h0000000};  // 0
      5'd05: word_o = {27'h0000001};  // 1
      5'd06: word_o = {27'h0000001};  // R
      5'd07: word_o = {27'h0000001};  // 1/R
      default: word_o = 27'd0;
    endcase
  end
endmodule

`default_nettype wire
