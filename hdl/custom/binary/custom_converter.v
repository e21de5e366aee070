// The way out. In a binary field a word is the element itself, so this is only a register. Latency: one cycle.

`default_nettype none

module custom_converter #(
  parameter integer M = 7,
  parameter integer W = 7,
  parameter integer READS = 2,
  // From the microcode's layout.
  parameter integer UNIT_BITS = 15
) (
  input  wire                 clk_i,
  input  wire                 rst_ni,
  input  wire [UNIT_BITS-1:0] control_i,
  input  wire [READS*W-1:0]   reads_i,
  output wire [4:0]           purpose_o,   // for one cycle: the action that it was given
  output wire [M-1:0]         value_o
);
  // From the microcode's layout.
  localparam integer ACTION_AT = 10, ACTION_BITS = 5;
  localparam integer LEFT_AT = 5, LEFT_BITS = 5;

  reg [W-1:0]           value_q;
  reg [ACTION_BITS-1:0] action_q;

  wire [ACTION_BITS-1:0] action = control_i[ACTION_AT +: ACTION_BITS];
  wire                   unused_right = |control_i;
  wire [W-1:0]           word;

  custom_select #(.W(W), .COUNT(READS)) left (.words_i(reads_i), .index_i(control_i[LEFT_AT +: LEFT_BITS]), .word_o(word));

  assign purpose_o = action_q;
  assign value_o   = value_q;

  always @(posedge clk_i) begin
    action_q <= rst_ni ? action : {ACTION_BITS{1'b0}};
    if (!rst_ni) value_q <= 0;
    else if (action != 0) value_q <= word;
  end
endmodule

`default_nettype wire
