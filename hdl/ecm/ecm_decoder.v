// Turns a word of the program into the controls of the datapath, and moves each instruction's tag down the
// pipeline beside its data. Two key bits can be in flight, so the tag names the register to be written.
//
// The header of ecm_rom explains each field. A step is written for a key bit of 1; for a 0 the two points
// change places.
//
// With FORWARDING, an operand whose plain product will be in the last stage is read from the product register.
//
// Latency: word_i is issued in the next cycle.

`default_nettype none

module ecm_decoder #(
  parameter integer STAGES = 4,
  parameter [0:0] FORWARDING = 1'b1,
  // From the microcode's layout.
  parameter integer WORD_BITS = 34,
  parameter integer REGISTER_BITS = 3,
  parameter integer TEST_BITS = 2,
  parameter integer LEFT_BITS = 2,
  parameter integer SIDE_BITS = 2,
  parameter integer TAPS_BITS = 4,
  parameter integer FINISH_BITS = 7
) (
  input  wire                     clk_i,
  input  wire                     rst_ni,
  input  wire [WORD_BITS-1:0]     word_i,
  input  wire                     bit_i,
  output wire                     last_o,
  // For the first stage.
  output wire [TEST_BITS-1:0]     test_o,
  output wire [REGISTER_BITS-1:0] a_o,
  output wire [REGISTER_BITS-1:0] b_o,
  output wire [LEFT_BITS-1:0]     left_o,
  output wire                     quad_o,
  output wire [SIDE_BITS-1:0]     side_o,
  output wire [REGISTER_BITS-1:0] side_to_o,
  output wire [TAPS_BITS-1:0]     taps_o,
  output wire                     again_o,
  output wire                     forwards_t_o,   // the powerblock finds T in the product register
  // Bit s - 1 is set if stage s holds a product.
  output wire [STAGES-1:0]        valid_o,
  // For the last stage.
  output wire [REGISTER_BITS-1:0] to_o,
  output wire [FINISH_BITS-1:0]   finish_o
);
  // From the microcode's layout: the parts of a word,
  localparam integer LAST_AT = 33;
  localparam integer STEP_AT = 32;
  localparam integer CONTROLS_AT = 11, CONTROLS_BITS = 21;
  localparam integer TAG_AT = 0, TAG_BITS = 11;
  // those of its controls,
  localparam integer TEST_AT = 19;
  localparam integer PORT_A_AT = 16;
  localparam integer PORT_B_AT = 13;
  localparam integer LEFT_AT = 11;
  localparam integer QUAD_AT = 10;
  localparam integer SIDE_AT = 8;
  localparam integer SIDE_TO_AT = 5;
  localparam integer TAPS_AT = 1;
  localparam integer AGAIN_AT = 0;
  // those of its tag,
  localparam integer VALID_AT = 10;
  localparam integer TO_AT = 7;
  localparam integer FINISH_AT = 0;
  localparam integer ADDEND_AT = 4, ADDEND_BITS = 2;   // within finish
  // and codes.
  localparam REGISTER_X2 = 3'd2;
  localparam REGISTER_T = 3'd4;
  localparam REGISTER_FORWARDED = 3'd5;
  localparam ADDEND_X1 = 2'd2;
  localparam ADDEND_X2 = 2'd3;

  wire [CONTROLS_BITS-1:0]   written_controls = word_i[CONTROLS_AT +: CONTROLS_BITS];
  wire [TAG_BITS-1:0]        written_tag      = word_i[TAG_AT +: TAG_BITS];
  wire [STAGES*TAG_BITS-1:0] tags;   // that of stage 1 lowest

  // ---- The exchange of the two points. ----

  // The numbers of the two points' registers differ in one bit, the one that X2 has set.
  function [REGISTER_BITS-1:0] exchanged(input [REGISTER_BITS-1:0] register, input exchanges);
    exchanged = register ^ (REGISTER_X2 & {REGISTER_BITS{exchanges && register < REGISTER_T}});
  endfunction

  wire                     swap      = word_i[STEP_AT] && !bit_i;
  wire [REGISTER_BITS-1:0] a_from    = exchanged(written_controls[PORT_A_AT +: REGISTER_BITS], swap);
  wire [REGISTER_BITS-1:0] b_from    = exchanged(written_controls[PORT_B_AT +: REGISTER_BITS], swap);
  wire [REGISTER_BITS-1:0] side_to   = exchanged(written_controls[SIDE_TO_AT +: REGISTER_BITS], swap);
  wire [REGISTER_BITS-1:0] to        = exchanged(written_tag[TO_AT +: REGISTER_BITS], swap);
  wire [ADDEND_BITS-1:0]   addend    = written_tag[FINISH_AT + ADDEND_AT +: ADDEND_BITS];
  wire                     adds_an_x = addend == ADDEND_X1 || addend == ADDEND_X2;

  // ---- Forwarding. ----

  // The instruction that moves into the last stage, and whether it writes its product as it is.
  localparam integer BEFORE_LAST = STAGES > 1 ? STAGES - 2 : 0;
  wire [TAG_BITS-1:0]      ahead    = tags[BEFORE_LAST*TAG_BITS +: TAG_BITS];
  wire [REGISTER_BITS-1:0] ahead_to = ahead[TO_AT +: REGISTER_BITS];
  wire                     plain    = FORWARDING && ahead[VALID_AT] && ahead[FINISH_AT +: FINISH_BITS] == 0;

  // ---- The first stage's controls. ----

  reg [CONTROLS_BITS-1:0] controls;
  reg [CONTROLS_BITS+1:0] controls_q;   // {last, controls, forwards_t}

  always @* begin
    controls = written_controls;
    controls[PORT_A_AT +: REGISTER_BITS]  = plain && ahead_to == a_from ? REGISTER_FORWARDED : a_from;
    controls[PORT_B_AT +: REGISTER_BITS]  = plain && ahead_to == b_from ? REGISTER_FORWARDED : b_from;
    controls[SIDE_TO_AT +: REGISTER_BITS] = side_to;
  end

  always @(posedge clk_i) begin
    if (!rst_ni) controls_q <= 0;
    else controls_q <= {word_i[LAST_AT], controls, plain && ahead_to == REGISTER_T};
  end

  wire [CONTROLS_BITS-1:0] issued = controls_q[CONTROLS_BITS:1];

  assign last_o       = controls_q[CONTROLS_BITS+1];
  assign test_o       = issued[TEST_AT +: TEST_BITS];
  assign a_o          = issued[PORT_A_AT +: REGISTER_BITS];
  assign b_o          = issued[PORT_B_AT +: REGISTER_BITS];
  assign left_o       = issued[LEFT_AT +: LEFT_BITS];
  assign quad_o       = issued[QUAD_AT];
  assign side_o       = issued[SIDE_AT +: SIDE_BITS];
  assign side_to_o    = issued[SIDE_TO_AT +: REGISTER_BITS];
  assign taps_o       = issued[TAPS_AT +: TAPS_BITS];
  assign again_o      = issued[AGAIN_AT];
  assign forwards_t_o = controls_q[0];

  // ---- The tags. ----

  reg [TAG_BITS-1:0] tag;

  always @* begin
    tag = written_tag;
    tag[TO_AT +: REGISTER_BITS] = to;
    if (swap && adds_an_x) tag[FINISH_AT + ADDEND_AT +: ADDEND_BITS] = addend ^ ADDEND_X1 ^ ADDEND_X2;
  end

  genvar s;
  generate
    for (s = 1; s <= STAGES; s = s + 1) begin : stage
      localparam integer PREVIOUS = s > 1 ? s - 2 : 0;
      reg [TAG_BITS-1:0] tag_q;

      always @(posedge clk_i) begin
        if (!rst_ni) tag_q <= 0;
        else tag_q <= s == 1 ? tag : tags[PREVIOUS*TAG_BITS +: TAG_BITS];
      end

      assign tags[(s-1)*TAG_BITS +: TAG_BITS] = tag_q;
      assign valid_o[s-1] = tags[(s-1)*TAG_BITS + VALID_AT];
    end
  endgenerate

  assign to_o     = tags[(STAGES-1)*TAG_BITS + TO_AT +: REGISTER_BITS];
  assign finish_o = tags[(STAGES-1)*TAG_BITS + FINISH_AT +: FINISH_BITS];
endmodule

`default_nettype wire
